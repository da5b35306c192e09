package dev.jspirv.frontend.internal.intrinsic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.jspirv.frontend.internal.classes.ClassInfo;
import dev.jspirv.frontend.internal.classes.ClassPathLoader;
import dev.jspirv.frontend.internal.classes.ClassRepository;
import dev.jspirv.frontend.internal.classes.MethodInfo;
import dev.jspirv.frontend.internal.classes.Vocabulary;
import dev.jspirv.kernel.internal.Intrinsic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

class IntrinsicsTest {
  private static final String MARK = Type.getDescriptor(Intrinsic.class);

  private final ClassRepository classes = new ClassRepository(getClass().getClassLoader());

  @Test
  void theMarkedMethodsAreTheRegisteredOnes() throws Exception {
    Path root =
        Path.of(Intrinsic.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    List<String> marked = new ArrayList<>();
    for (String name : ClassPathLoader.classesMentioning(root, MARK)) {
      ClassNode node = new ClassNode();
      new ClassReader(name).accept(node, ClassReader.SKIP_CODE);
      for (MethodNode method : node.methods) {
        if (method.invisibleAnnotations != null
            && method.invisibleAnnotations.stream().anyMatch(mark -> mark.desc.equals(MARK))) {
          marked.add(node.name + "." + method.name + method.desc);
        }
      }
    }
    List<String> registered = new ArrayList<>();
    for (String owner : Intrinsics.owners()) {
      if (ClassRepository.isJdk(owner) || ClassRepository.isLanguageLibrary(owner)) continue;
      for (Registration.Key key : Intrinsics.registrationOf(owner).keys()) {
        registered.add(owner + "." + key.name() + key.descriptor());
      }
    }
    assertThat(registered).isNotEmpty().containsExactlyInAnyOrderElementsOf(marked);
  }

  /** The translator looks a call up by the class that it names, which is right only then. */
  @Test
  void eachRegisteredMethodIsDeclaredByItsOwnerAndCannotBeOverridden() {
    for (String owner : Intrinsics.owners()) {
      // These are on the class path of tests/conformance alone, whose programs need each of them.
      if (ClassRepository.isLanguageLibrary(owner)) continue;
      ClassInfo type = classes.require(owner);
      for (Registration.Key key : Intrinsics.registrationOf(owner).keys()) {
        MethodInfo method = type.method(key.name(), key.descriptor());
        assertThat(method).as("%s %s", owner, key).isNotNull();
        // These two plugins look at the receiver, and decline any but their own.
        if (owner.equals(Vocabulary.INVOCATION) || key.name().equals("clone")) continue;
        assertThat(
                type.isFinal() || method.isStatic() || method.isFinal() || method.isConstructor())
            .as("%s %s", owner, key)
            .isTrue();
      }
    }
  }
}
