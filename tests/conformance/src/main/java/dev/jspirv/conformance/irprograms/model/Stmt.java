package dev.jspirv.conformance.irprograms.model;

import dev.jspirv.ir.Derivative;
import dev.jspirv.ir.Memory;
import dev.jspirv.ir.Operation;
import dev.jspirv.ir.Ordering;
import dev.jspirv.ir.Scope;
import dev.jspirv.ir.Unroll;
import java.util.List;
import java.util.Optional;

/**
 * A statement. An entry point's invocations run it together, all taking the same branches, unless
 * it is inside {@link Alone} or a routine that an expression calls.
 */
public sealed interface Stmt {
  record Let(Expr.Named name, Expr value) implements Stmt {}

  record Declare(Place variable, Expr initial) implements Stmt {}

  record Store(Place place, Expr value) implements Stmt {}

  record AtomicStore(Place place, Expr value, Scope scope, Ordering ordering) implements Stmt {}

  record ImageWrite(Place image, Expr coordinates, Expr texel) implements Stmt {}

  /** Evaluates an expression for its effects. */
  record Discard(Expr value) implements Stmt {}

  record Invoke(Routine routine, List<Argument> arguments) implements Stmt {}

  /** Statements in which invocations may part ways. */
  record Alone(List<Stmt> body) implements Stmt {}

  record If(Expr condition, List<Stmt> then, List<Stmt> otherwise) implements Stmt {}

  record Block(String label, List<Stmt> body) implements Stmt {}

  record Loop(String label, List<Stmt> body, List<Stmt> continuing, Unroll hint) implements Stmt {}

  record While(String label, Expr condition, List<Stmt> body) implements Stmt {}

  record ForRange(String label, Expr.Named index, Expr from, Expr to, Expr step, List<Stmt> body)
      implements Stmt {}

  record Switch(String label, Expr selector, List<Arm> arms) implements Stmt {}

  /** An arm with no values takes all that no other arm does. */
  record Arm(List<Long> values, List<Stmt> body) {}

  record Break(String label) implements Stmt {}

  record Continue(String label) implements Stmt {}

  record Return(Optional<Expr> result) implements Stmt {}

  record Unreachable() implements Stmt {}

  /** Discards the fragment. */
  record Kill() implements Stmt {}

  /**
   * A difference within the quad, of a value for which every way to take it agrees with the fine
   * one.
   */
  record Differentiate(Expr.Named result, Derivative kind, Expr operand) implements Stmt {}

  record Barrier(Scope scope, List<Memory> ordered) implements Stmt {}

  record Fence(Scope scope, Ordering ordering, List<Memory> ordered) implements Stmt {}

  record Collective(
      Expr.Named result, SubgroupAction action, Operation combiner, List<Expr> operands)
      implements Stmt {}

  /** Basic blocks in source order, the entry first. */
  record FlowGraph(List<BasicBlock> blocks) implements Stmt {}

  record BasicBlock(String name, List<Expr.Named> parameters, List<Stmt> body) {}

  /**
   * Ends a basic block. With no selector it takes its only edge; with a bool, the first edge if
   * that is true; with an integer, the edge at the position of its value, or else the last.
   */
  record Branch(Optional<Expr> selector, List<Long> values, List<Edge> edges) implements Stmt {}

  record Edge(String target, List<Expr> arguments) {}
}
