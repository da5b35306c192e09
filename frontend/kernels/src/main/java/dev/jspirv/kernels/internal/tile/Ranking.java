package dev.jspirv.kernels.internal.tile;

/**
 * An order on keys of one or two words.
 *
 * @param descending whether the greatest key comes first
 */
public record Ranking(KeyOrder order, int words, boolean descending) {
  public Ranking inDirection(boolean greatestFirst) {
    return new Ranking(order, words, greatestFirst);
  }

  /** A number whose unsigned order is this one. */
  public Element rank(Element key) {
    Element rank = order.rank(key, words);
    return descending ? new Element(~rank.low(), words == 2 ? ~rank.high() : 0) : rank;
  }

  /** Eight bits of a key's rank, from bit {@code shift} up. */
  public int digit(Element key, int shift) {
    return order.digit(key, words, shift) ^ (descending ? 255 : 0);
  }
}
