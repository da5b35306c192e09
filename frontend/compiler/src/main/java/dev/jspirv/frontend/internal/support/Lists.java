package dev.jspirv.frontend.internal.support;

import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.function.Consumer;

/** The methods that read a captured list, on the array of its elements. */
final class Lists {
  private static final class Cursor implements Iterator<Object> {
    private final Object[] elements;
    private int position;

    Cursor(Object[] elements) {
      this.elements = elements;
    }

    @Override
    public boolean hasNext() {
      return position < elements.length;
    }

    @Override
    public Object next() {
      if (!hasNext()) throw new NoSuchElementException();
      return elements[position++];
    }

    @Override
    public void remove() {
      removeByIterator();
    }
  }

  private Lists() {}

  /** It has no bytecode, and so is refused. */
  private static native void removeByIterator();

  static int size(Object[] elements) {
    return elements.length;
  }

  static boolean isEmpty(Object[] elements) {
    return elements.length == 0;
  }

  static Object get(Object[] elements, int index) {
    return elements[Bounds.checkIndex(index, elements.length)];
  }

  static Object getFirst(Object[] elements) {
    if (elements.length == 0) throw new NoSuchElementException();
    return elements[0];
  }

  static Object getLast(Object[] elements) {
    if (elements.length == 0) throw new NoSuchElementException();
    return elements[elements.length - 1];
  }

  static Iterator<Object> iterator(Object[] elements) {
    return new Cursor(elements);
  }

  static void forEach(Object[] elements, Consumer<Object> action) {
    for (Object element : elements) action.accept(element);
  }
}
