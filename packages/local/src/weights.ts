/** Every number that ranks a candidate or decides whether to believe it. Shares and scores run from 0 to 1. */
export const WEIGHTS = {
  /** A word of the same meaning, against the word itself. */
  synonym: 0.75,
  /** How much each kind of word in a task counts. */
  word: { value: 1.5, plain: 1, generic: 0.3, filler: 0 },
  field: {
    /** A value that the task puts beside the field's label. */
    labelled: 1,
    /** A value after a word such as "from" or "saying". */
    introduced: 0.65,
    /** An option that the task names without its field. */
    option: 0.7,
    /** A value whose format fits the field, such as an email address. */
    typed: 0.5,
    /** A value for the only field that could take it. */
    alone: 0.35,
    /** For each further word of the task that a reading explains. */
    word: 0.06,
  },
  control: {
    /** A word found in the control's row or card, against one in its name. */
    context: 0.9,
    /** A word found in a link's address or a control's description. */
    hint: 0.4,
    exact: 0.6,
    role: 0.4,
    /** It sits in an open dialog or menu, or the last action revealed it. */
    fresh: 0.4,
    /** It sits outside the page's navigation, header and footer. */
    content: 0.1,
    /** The least score that is acted on. */
    least: 0.55,
    /** Two different controls this close are a tie. */
    margin: 0.02,
  },
  passage: {
    /** A word of the question found in the rest of the block, under its heading, or in the page's title. */
    block: 0.7,
    record: 0.95,
    heading: 0.9,
    title: 0.6,
    /** For a table's row, a word found in the page's prose. */
    page: 0.4,
    /** The question's words stand close together. */
    closeness: 0.25,
    /** The passage says outright what the subject is. */
    statement: 0.25,
    /** It holds a figure, and the question is likely to want one. */
    figure: 0.1,
    /** It describes how things used to be, or is not part of the page's content. */
    historical: -0.35,
    peripheral: -0.15,
    code: -0.3,
    /** It is asked which thing, and names none. */
    unnamed: -0.15,
    /** Another cell of its row is just what the question names. */
    row: 0.1,
    /** The least share of the question that the evidence must hold, and the least score that is an answer. */
    leastCoverage: 0.78,
    least: 0.85,
  },
  lookup: {
    /** A word of the question found in the text around a link. */
    around: 0.6,
    /** A word that belongs to the same topic as the link, such as "price" and "plans". */
    topic: 0.5,
    /** What the site's search is worth against its links. */
    search: 0.3,
    least: 0.12,
  },
} as const;
