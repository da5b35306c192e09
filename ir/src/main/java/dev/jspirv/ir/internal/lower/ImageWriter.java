package dev.jspirv.ir.internal.lower;

import dev.jspirv.ir.Type;
import dev.jspirv.ir.internal.table.Encoding;
import dev.jspirv.ir.internal.tree.Node;
import dev.jspirv.spirv.Id;
import dev.jspirv.spirv.ModuleBuilder;
import dev.jspirv.spirv.Operand;
import dev.jspirv.spirv.grammar.ImageOperands;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers the operations on images. */
final class ImageWriter {
  private final FunctionWriter function;
  private final ModuleBuilder out;

  ImageWriter(FunctionWriter function) {
    this.function = function;
    out = function.out;
  }

  /** Returns the result, if there is one. */
  @Nullable Id access(Node node, Encoding.Image encoding) {
    Id type = node.result == null ? null : function.type(node);
    List<Operand> operands = new ArrayList<>();
    operands.add(encoding.filters() ? withSampler(node) : withoutSampler(node));
    for (int i = node.pathLength(); i < node.args.length; i++) {
      if (node.args[i].operator.isRoot()) continue;
      ImageOperands level = encoding.level();
      if (level != null && i == node.args.length - (level == ImageOperands.Grad ? 2 : 1)) {
        operands.add(Operand.of(level));
      }
      operands.add(function.id(node.args[i]));
    }
    return function.emit(encoding.opcode(), type, operands);
  }

  Id size(Node node) {
    Id type = function.type(node);
    Id image = withoutSampler(node);
    return node.args[0].type() instanceof Type.StorageImage
        ? out.imageQuerySize(type, image)
        : out.imageQuerySizeLod(type, image, function.module.constants.filled(Type.I32, 0));
  }

  private Id withSampler(Node node) {
    Id image = load(node);
    if (!(node.args[0].type() instanceof Type.SampledImage apart)) return image;
    int next = node.pathLength();
    Id sampler = function.memory.load(function.memory.address(node.args, next, next + 1));
    Id type = function.types.id(new Type.CombinedImageSampler(apart));
    return function.descriptors.derived(out.sampledImage(type, image, sampler), image);
  }

  private Id withoutSampler(Node node) {
    Id image = load(node);
    return node.args[0].type() instanceof Type.CombinedImageSampler both
        ? function.descriptors.derived(out.image(function.types.id(both.image()), image), image)
        : image;
  }

  private Id load(Node node) {
    AccessChain image = function.memory.accessed(node);
    return function.descriptors.derived(function.memory.load(image), image.root().id());
  }
}
