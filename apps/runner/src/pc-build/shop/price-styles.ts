/** What a page's typography says of its prices, which their text does not. */
export interface PriceStyles {
  /** The text of each box that is struck through. */
  struck: string[];
  /** Figures whose cents are raised or set small in place of a decimal point, each written as `449.99`. */
  raised: string[];
}
