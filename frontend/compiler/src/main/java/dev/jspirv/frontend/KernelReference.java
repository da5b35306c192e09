package dev.jspirv.frontend;

import java.io.Serializable;

/**
 * The types that a method reference such as {@code Example::total} takes on its way to the
 * compiler, one for each number of parameters. Nobody needs to name or implement them. Give a
 * kernel that is overloaded, or has more than 16 parameters, by its class and name instead.
 */
public interface KernelReference extends Serializable {
  /** A kernel of 1 parameter. */
  @FunctionalInterface
  interface Of1<A> extends KernelReference {
    /** Calls the method. */
    void call(A a);
  }

  /** A kernel of 2 parameters. */
  @FunctionalInterface
  interface Of2<A, B> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b);
  }

  /** A kernel of 3 parameters. */
  @FunctionalInterface
  interface Of3<A, B, C> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c);
  }

  /** A kernel of 4 parameters. */
  @FunctionalInterface
  interface Of4<A, B, C, D> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d);
  }

  /** A kernel of 5 parameters. */
  @FunctionalInterface
  interface Of5<A, B, C, D, E> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e);
  }

  /** A kernel of 6 parameters. */
  @FunctionalInterface
  interface Of6<A, B, C, D, E, F> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f);
  }

  /** A kernel of 7 parameters. */
  @FunctionalInterface
  interface Of7<A, B, C, D, E, F, G> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g);
  }

  /** A kernel of 8 parameters. */
  @FunctionalInterface
  interface Of8<A, B, C, D, E, F, G, H> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h);
  }

  /** A kernel of 9 parameters. */
  @FunctionalInterface
  interface Of9<A, B, C, D, E, F, G, H, I> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i);
  }

  /** A kernel of 10 parameters. */
  @FunctionalInterface
  interface Of10<A, B, C, D, E, F, G, H, I, J> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j);
  }

  /** A kernel of 11 parameters. */
  @FunctionalInterface
  interface Of11<A, B, C, D, E, F, G, H, I, J, K> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k);
  }

  /** A kernel of 12 parameters. */
  @FunctionalInterface
  interface Of12<A, B, C, D, E, F, G, H, I, J, K, L> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l);
  }

  /** A kernel of 13 parameters. */
  @FunctionalInterface
  interface Of13<A, B, C, D, E, F, G, H, I, J, K, L, M> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l, M m);
  }

  /** A kernel of 14 parameters. */
  @FunctionalInterface
  interface Of14<A, B, C, D, E, F, G, H, I, J, K, L, M, N> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l, M m, N n);
  }

  /** A kernel of 15 parameters. */
  @FunctionalInterface
  interface Of15<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l, M m, N n, O o);
  }

  /** A kernel of 16 parameters. */
  @FunctionalInterface
  interface Of16<A, B, C, D, E, F, G, H, I, J, K, L, M, N, O, P> extends KernelReference {
    /** Calls the method. */
    void call(A a, B b, C c, D d, E e, F f, G g, H h, I i, J j, K k, L l, M m, N n, O o, P p);
  }
}
