package dev.jspirv.maven;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.inject.Inject;
import org.apache.maven.artifact.Artifact;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoExecutionException;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;
import org.apache.maven.toolchain.Toolchain;
import org.apache.maven.toolchain.ToolchainManager;

/**
 * Compiles every kernel and shader of the project to a validated resource named {@code
 * Class.method.spv}, beside its class.
 */
@Mojo(
    name = "compile",
    defaultPhase = LifecyclePhase.PROCESS_CLASSES,
    requiresDependencyResolution = ResolutionScope.COMPILE,
    threadSafe = true)
@SuppressWarnings("NullAway.Init") // Maven fills the parameters in.
public final class CompileMojo extends AbstractMojo {
  /** The Vulkan version to target: from vulkan1.1 to vulkan1.4. */
  @Parameter(property = "jspirv.targetEnv", defaultValue = "vulkan1.1")
  private String targetEnv;

  /** Whether a bad index, a division by zero or a throw on the device becomes a Java exception. */
  @Parameter(property = "jspirv.checked", defaultValue = "false")
  private boolean checked;

  /** How many calls of one recursion may be active at once. */
  @Parameter(property = "jspirv.stackDepth", defaultValue = "64")
  private int stackDepth;

  /** Whether the modules keep Java's local names and line numbers. */
  @Parameter(property = "jspirv.debug", defaultValue = "false")
  private boolean debug;

  /** Whether modules also carry their source, calls and locals, for debuggers such as RenderDoc. */
  @Parameter(property = "jspirv.fullDebugInfo", defaultValue = "false")
  private boolean fullDebugInfo;

  /** Whether to do nothing. */
  @Parameter(property = "jspirv.skip", defaultValue = "false")
  private boolean skip;

  @Parameter(defaultValue = "${project.build.outputDirectory}", readonly = true)
  private File classes;

  @Parameter(defaultValue = "${project.build.directory}/jspirv", readonly = true)
  private File workFolder;

  @Parameter(defaultValue = "${project.compileClasspathElements}", readonly = true)
  private List<String> classPath;

  @Parameter(defaultValue = "${project.compileSourceRoots}", readonly = true)
  private List<String> sourceRoots;

  @Parameter(defaultValue = "${plugin.artifacts}", readonly = true)
  private List<Artifact> compilerJars;

  @Parameter(defaultValue = "${session}", readonly = true)
  private MavenSession session;

  private final ToolchainManager toolchains;

  /** Called by Maven. */
  @Inject
  public CompileMojo(ToolchainManager toolchains) {
    this.toolchains = toolchains;
  }

  @Override
  public void execute() throws MojoExecutionException, MojoFailureException {
    if (skip || !classes.isDirectory()) {
      getLog().info(skip ? "Skipping the kernels" : "No classes, so no kernels");
      return;
    }
    try {
      ModuleFolder modules = new ModuleFolder(workFolder.toPath().resolve("modules"));
      modules.withdrawFrom(classes.toPath());
      List<Path> jars = compilerJars.stream().map(jar -> jar.getFile().toPath()).toList();
      ForkedCompiler.Result result =
          new ForkedCompiler(java(), jars, workFolder.toPath()).run(arguments(modules.path()));
      if (!result.succeeded()) {
        throw new MojoFailureException("Kernel compilation failed\n" + result.messages());
      }
      result.messages().lines().forEach(getLog()::debug);
      int count = modules.publishTo(classes.toPath());
      getLog().info("Compiled " + count + (count == 1 ? " kernel" : " kernels") + " to SPIR-V");
    } catch (IOException e) {
      throw new MojoExecutionException("Cannot compile the kernels: " + e, e);
    }
  }

  private List<String> arguments(Path output) {
    List<String> arguments = new ArrayList<>(List.of("compile", classes.getPath()));
    arguments.addAll(List.of("--classpath", String.join(File.pathSeparator, classPath)));
    arguments.addAll(List.of("--source-path", String.join(File.pathSeparator, sourceRoots)));
    arguments.addAll(List.of("--out-dir", output.toString(), "--target-env", targetEnv));
    arguments.addAll(List.of("--stack-depth", String.valueOf(stackDepth)));
    if (checked) arguments.add("--checked");
    if (debug) arguments.add("-g");
    if (fullDebugInfo) arguments.add("--full-debug-info");
    return arguments;
  }

  /** The project's toolchain if it has one, since kernels may call into that JDK's classes. */
  private Path java() throws MojoFailureException {
    Toolchain toolchain = toolchains.getToolchainFromBuildContext("jdk", session);
    String fromToolchain = toolchain == null ? null : toolchain.findTool("java");
    if (fromToolchain != null) return Path.of(fromToolchain);
    if (Runtime.version().feature() < 21) {
      throw new MojoFailureException(
          "jspirv needs JDK 21 or later, but Maven runs on "
              + Runtime.version().feature()
              + ". Set JAVA_HOME, or select a newer JDK with maven-toolchains-plugin.");
    }
    return Path.of(System.getProperty("java.home"), "bin", "java");
  }
}
