package dev.jspirv.ir.internal.build;

import dev.jspirv.ir.internal.refusal.Limits;
import dev.jspirv.ir.internal.table.Stage;
import dev.jspirv.ir.internal.tree.FunctionTree;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.ir.internal.tree.Payload;
import dev.jspirv.ir.internal.tree.StageInterface;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Builds the entry points of a module, and checks each one's interface against the others. */
public final class EntryPointBuilder {
  private final TreeBuilder builder;
  private final Set<String> names = new HashSet<>();
  private StageInterface.@Nullable Compute firstKernel;

  EntryPointBuilder(TreeBuilder builder) {
    this.builder = builder;
  }

  public void compute(String name, List<Node> workgroupSize, Consumer<Cursor> body) {
    requireWorkgroupSize(workgroupSize);
    StageInterface.Compute kernel = new StageInterface.Compute(workgroupSize);
    requireNew(name, kernel);
    builder.function(
        new FunctionTree(name, null, kernel),
        List.of(),
        cursor -> {
          body.accept(cursor);
          // The body may have built other entry points.
          requireNew(name, kernel);
        });
    names.add(name);
    if (firstKernel == null) firstKernel = kernel;
  }

  public void shader(String name, Stage stage, Consumer<Cursor> body) {
    requireNew(name);
    builder.function(
        new FunctionTree(name, null, new StageInterface.Shader(stage, new ArrayList<>())),
        List.of(),
        cursor -> {
          body.accept(cursor);
          requireNew(name);
        });
    names.add(name);
  }

  private void requireWorkgroupSize(List<Node> size) {
    long invocations = 1;
    for (Node extent : size) {
      builder.globals.requireExtent("workgroup size", extent);
      invocations *= builder.globals.byDefault(extent).bits();
      Limits.require(
          invocations, Integer.MAX_VALUE, "invocations in a workgroup", builder.location());
      if (extent.payload instanceof Payload.Derived) {
        throw builder.expected(
            "workgroup size", "a value that the host sets directly", "a specOperation");
      }
    }
  }

  private void requireNew(String name) {
    if (name.isEmpty() || names.contains(name)) {
      throw builder.expected("entry point", "a new name", "'" + name + "'");
    }
  }

  private void requireNew(String name, StageInterface.Compute kernel) {
    requireNew(name);
    if (firstKernel == null || !(firstKernel.isSpecialized() || kernel.isSpecialized())) return;
    for (int axis = 0; axis < kernel.workgroupSize().size(); axis++) {
      Node extent = kernel.workgroupSize().get(axis);
      Node first = firstKernel.workgroupSize().get(axis);
      if (extent != first && !(extent.isConstant() && extent.bits() == first.bits())) {
        throw builder.expected(
            "entry point " + name,
            "the workgroup size "
                + firstKernel.workgroupSize()
                + " of the others, since a specialised size holds for the whole module",
            kernel.workgroupSize());
      }
    }
  }
}
