/** The numbers that rank fields and controls. The reader's are fitted, in `reading/fitted.json`. Shares and scores run from 0 to 1. */
export const WEIGHTS = {
  /** A word of the same meaning, against the word itself. */
  synonym: 0.75,
  /** How much each kind of word in a task counts. */
  word: { value: 1.5, plain: 1, generic: 0.3, filler: 0 },
  field: {
    /** A value that the task puts beside the field's label. */
    labelled: 1,
    /** A new value for a piece of text that the field holds. */
    rewritten: 1.1,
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
    /** A value of the right format, for each place by which its order and the field's differ. */
    displaced: -0.05,
    /** An option of a list that is required and not yet set. */
    awaited: 0.15,
    /** An email address as a user name. */
    emailAsUser: -0.1,
    /** An input or secret of the caller's, against a labelled value, and when the task names it beside the field. */
    supplied: 0.9,
    suppliedBeside: 0.3,
  },
  /** What speaks for a button as the one that sends its form. */
  button: { submits: 2, verb: 1.5, wording: 1, word: 0.5, looks: -1.6, length: -0.01 },
  control: {
    /** A word found in the control's row or card, against one in its name. */
    context: 0.9,
    /** A word found in a link's address or a control's description. */
    hint: 0.4,
    exact: 0.6,
    /** The task gives the whole of a cell in the control's row. */
    wholeCell: 0.2,
    /** The share of `exact` for a name that the task gives in another case or form. */
    respelled: 0.8,
    /** What a word is worth when it is next to none of a long name. */
    partial: 0.4,
    /** The least that a word is worth when the task holds more than `covered` of the name. */
    wholeName: 0.6,
    covered: 0.7,
    role: 0.4,
    /** It sits in an open dialog or menu, or the last action revealed it. */
    fresh: 0.4,
    /** It sits outside the page's navigation, header and footer. */
    content: 0.1,
    /** It is the kind of control that the verb is for, which settles a tie between namesakes. */
    suited: 0.06,
    /** The least score that is acted on. */
    least: 0.55,
    /** Two different controls this close are a tie. */
    margin: 0.02,
  },
} as const;
