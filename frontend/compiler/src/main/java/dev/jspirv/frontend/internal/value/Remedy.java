package dev.jspirv.frontend.internal.value;

import java.util.List;

/**
 * What a refusal suggests. Each place that refuses has a constant of its own, and {@code
 * RemedyTest} follows every fix of every constant, with the cases in tests/conformance/refusals.
 */
public enum Remedy {
  // Declarations
  NOT_STATIC_VOID("declare it static void, and write its results to an array parameter"),
  WRONG_ANNOTATION("change the type", "remove the annotation"),
  UNKNOWN_BINDING(
      "use one of those names, which javac keeps only with -g or -parameters",
      "name it by its position: arg0, arg1 and so on"),
  WRONG_ELEMENT_TYPE("give the type to a parameter that is declared as a generic array"),
  DUPLICATE_CONSTANT("give each its own name"),
  UNKNOWN_CONSTANT("add one", "correct the name"),
  WORKGROUP_SIZE("use sizes from 1; every device allows 128 invocations in all, and most 1024"),
  EMPTY_SHARED_ARRAY("give it at least 1"),
  SHARED_COLUMNS("give columns, from 1, to an array of two dimensions and to no other"),
  IMAGE_FORMAT("use one of those formats"),
  FLOAT_FORMAT("make it an Image2D"),
  INTEGER_FORMAT("make it an IntImage2D"),

  // Parameters
  PUSHED_ARRAY("mark the parameter @Uniform"),
  UNFIT_RECORD_PARAMETER("pass its primitives and arrays one by one"),
  UNBOUND_LAMBDA(
      "give its lambda by bind(name, lambda) on the KernelCompiler",
      "call this method from a kernel that passes one"),
  JDK_PARAMETER("pass what it holds, as primitives and arrays"),
  OBJECT_PARAMETER(
      "pass primitives, arrays, @Uniform records and images",
      "fix its value by bind(name, value) on the KernelCompiler"),
  UNREADABLE_LAMBDA(
      "cast it to Serializable too, as in (IntBinaryOperator & Serializable) MyOps::gcd",
      "let its interface extend Serializable"),
  BOUND_TYPE("bind a value of the parameter's own type"),

  // Shaders
  NOT_STATIC("declare it static"),
  SEVERAL_STAGES("write a method for each stage, and let them call a common one"),
  FOREIGN_PARAMETER(
      "take an Invocation in a kernel, a Vertex in a vertex shader and a Fragment in a fragment shader"),
  WORKGROUP_IN_SHADER("do that work in a kernel, and let the shader read the kernel's buffer"),
  SHARED_IN_SHADER("use a local array", "fill a buffer in a kernel, and let the shader read that"),
  FRAGMENT_CALL("pass the value on as a varying, and make the call in the fragment shader"),
  DIVERGENT_DERIVATIVE(
      "make the call before the branch, the loop or the early return",
      "sample by sampleLevel or sampleGradients, which need no neighbours",
      "say with Hints.uniform that the condition is the same throughout the primitive, if it is"),
  WHICH_VERTEX_SHADER(
      "name one of them, as in @FragmentShader(vertex = \"place\")",
      "give the class that has it, as in @FragmentShader(vertexClass = Meshes.class)"),
  STAGES_DIFFER(
      "take the record that the vertex shader returns; other records are then push constants"),
  NO_VARYINGS("return this record from the vertex shader"),
  SECOND_VARYINGS("take them once"),
  VERTEX_RESULT("return a Float4", "return a record with a Float4 that is marked @Position"),
  NO_POSITION("mark the Float4 in clip space @Position"),
  SECOND_BUILT_IN("keep the annotation on one of them"),
  BUILT_IN_TYPE("give it that type"),
  MISPLACED_MARK("remove the annotation"),
  NOT_FLAT("mark it @Flat", "make it a float"),
  WIDE_VARYING("pass it as a float or an int"),
  ATTRIBUTE_TYPE("use floats and ints, and vectors, matrices and records of them"),
  COLOR_TYPE("use a float or an int, or a vector of them"),
  MISPLACED_ATTRIBUTES("take it in the vertex shader, and pass it on as a varying"),
  POSITION_IN_FRAGMENT(
      "read the pixel and the depth from Fragment.position()",
      "pass it again, in a component of its own"),
  SLOT_TAKEN("name another slot"),
  SLOT_OF_VALUE("remove the annotation"),

  // Memory
  NESTED_ARRAY("join the inner arrays into one, and find each by its offset"),
  ARRAY_IN_RECORD(
      "give the record a component for each element", "take the array as a parameter of its own"),
  UNSIZED_ARRAY(
      "mark the component @Length, with the number of its elements",
      "take the array as a parameter of its own"),
  WRONG_LENGTH("give it one dimension, and a length from 1 to 65,536"),
  OTHER_LENGTH(
      "store a new record that holds a new array of that constant length, such as Arrays.copyOf makes"),
  WRITE_INSIDE_RECORD("fill a local array, and store a new record that holds it"),
  STORED_ARRAY_CHANGES("store a new record that holds a clone() of the array"),
  RECORDS_REPLACED("store the new records in another array"),
  OBJECT_IN_MEMORY("use primitives, and records of primitives and records"),
  RECURSIVE_RECORD("refer to other records by their index in an array"),
  HUGE_RECORD("refer to other records by their index in an array"),
  STORED_UNION("keep it in a local, and store that under a test such as != null"),
  STORED_NULL("store a record whose fields say that it is empty"),
  VARIABLE_LENGTH("use a constant that is large enough", "take the array as a parameter"),
  LONG_LOCAL_ARRAY("take it as a parameter, so that it lies in a buffer"),
  ESCAPE_INTO_ARRAY(
      "fill the array in its initialiser, { a, b }",
      "make its elements primitives, or records of them"),
  WRITE_TO_TABLE("take the array as a parameter", "write to a local copy"),
  ESCAPE_FROM_PASS(
      "make the arrays before the loop, in locals of their own, and swap those locals"),

  // Objects
  NEW_RESOURCE("make it on the host, and pass it as a parameter"),
  RESOURCE_NOT_PARAMETER("take it as a parameter"),
  ESCAPE_INTO_FIELD(
      "set the field once, in the constructor", "keep the value in a local, and return it"),
  ESCAPE_FROM_CONSTRUCTOR("let the constructor finish before the object is stored or captured"),
  SOMETIMES_NULL("start from a real value, and keep a boolean that tells whether it is set"),
  MERGED_RESOURCES("use each one in its own branch"),
  MERGED_SHAPES("make the call inside each branch", "choose with an enum or an int"),
  IDENTITY("compare their fields", "make them records, and compare with equals"),
  IDENTITY_IN_EQUALS("take this test out of equals, and let the fields decide"),
  MISUSE("use primitives, records, enums and arrays of them"),
  EXCEPTION_DETAIL("keep what you need in a field of an exception class of your own"),
  UNFINISHED_EXCEPTION("keep the value in a local as well, and read it from there"),
  STRING_IDENTITY("keep a boolean that tells which string it is, and test that"),
  STRING_METHOD("use an enum or an int", "use an array of char"),
  CLASS_OBJECT("use an enum or an int to tell cases apart"),

  // Subgroups and cooperative matrices
  CLUSTER_SIZE("write the size in the call, such as 4"),
  QUAD_INDEX("use Subgroup.shuffle for a lane that is chosen at run time"),
  MATRIX_COMPONENT("use F16, BF16, F32, I8, U8, I32 or U32"),
  MATRIX_SIZE("use a constant", "use a @Specialized int parameter as it is"),
  MATRIX_COUNT("use a constant that is large enough"),
  MATRIX_PRODUCT(
      "multiply left(m, k) by right(k, n) into accumulator(m, n), all of floats or all of integers, and take each size from one constant or parameter"),
  MATRIX_COPY(
      "store it in a @Shared array, call Subgroup.barrier(), and load the other from there"),
  MATRIX_TRUNCATION("take the number as a float, and cast it to int yourself"),
  MATRIX_ARRAY("load a matrix of the array's own type, and convert that with copyFrom"),
  MATRIX_MEMORY("use a buffer or a @Shared array"),
  MATRIX_ROW("take one array, and give the row's start as the offset"),
  MATRIX_ALIGNMENT("pad the array, so that each row or column starts at such a multiple"),
  DIVERGENT_MATRIX(
      "choose by Subgroup.id() or the workgroup's id, and not by an invocation's own",
      "if the value is the same in all lanes, pass it through Subgroup.broadcastFirst"),
  MERGED_MATRICES("make them with one call of newArray, and choose by index"),

  // Static fields
  MUTABLE_STATIC("make it final", "pass it as a parameter, in an array if the kernel writes to it"),
  MUTABLE_HOST_FIELD("make the field final", "pass its value as a parameter"),
  WRITE_TO_CONSTANT(
      "change a copy, as in new Vector3f(UP).mul(2)",
      "give the result a place of its own, as in UP.mul(2, new Vector3f())"),
  CYCLIC_CONSTANT("use a table of indices in place of linked objects"),
  ORDER_OF_INITIALISERS(
      "set it in the initialiser of its own class alone", "pass it to the kernel as a parameter"),
  UNKNOWN_STATIC("pass it to the kernel as a parameter"),

  // Calls and control flow
  RECURSION("write it as a loop, with a local array for a stack if it needs one"),
  MEETING_IN_RECURSION("do this before or after the outermost call"),
  DEEP_CALLS("use a loop in place of the chain of calls"),
  NATIVE_METHOD("call it on the host and pass the result in", "write it in Java"),
  JDK_CALL(
      "do this on the host, and pass in the numbers that come of it",
      "write it with primitives and arrays"),
  STREAM("write it as a for loop"),
  THREAD_RANDOM("make a SplittableRandom from a seed and the index of the iteration or invocation"),
  HANDLE("use the array, field or method directly", "use Atomics, if the access must be atomic"),
  HOST_RANDOM("hash the invocation's id and a seed", "make a SplittableRandom from them"),
  UNSEEDED_RANDOM("give it a seed, such as one made from the invocation's id"),
  OTHER_STREAM("call print, println or printf on System.out or System.err"),
  UNKNOWN_TEXT("print each number and each constant string by a call of its own"),
  WRONG_FORMAT("give each conversion an argument of its type, such as a float for %f"),
  UNFIT_METHOD("bind a method with the interface's parameter and result types"),
  SYNCHRONIZED("use Atomics", "put a barrier between the writes and the reads"),
  TRY("test for the failure before it happens; a throw ends the invocation"),
  DIVERGENT_BARRIER(
      "move it out of the branch or loop",
      "guard the work instead of returning early",
      "say with Hints.uniform that the condition is the same throughout the workgroup, if it is"),

  // The vocabulary
  LOCAL_ATOMIC("use plain arithmetic; no other invocation can see a local array"),
  SELECTOR("write it as Cell::mass, or as cell -> cell.momentum().x()"),
  NEVER_RETURNS("make it return a value"),
  UNROLL_OUTSIDE_LOOP("make it the first statement of the loop's body"),
  SCRATCH_NOT_SHARED("pass a @Shared parameter with an element for each invocation"),
  SHORT_SCRATCH("give it an element for each invocation"),
  VARIABLE_OPTION("name the constant in the call itself"),

  // Limits
  TOO_MUCH_CODE("call large methods from one place in a loop, instead of from many places"),
  TOO_MANY_FIELDS("keep the parts in an array, and refer to them by index"),
  TOO_MANY_CONSTANTS("pass the large tables as parameters"),
  LIMIT_OF_SPIRV("make the kernel smaller or flatter"),

  // The host's objects, and loops
  OPEN_TYPE("declare it as a class or a sealed interface"),
  UNFIT_OBJECT(
      "keep the numbers that the kernel needs in primitives, arrays and classes of your own"),
  NEW_OBJECT_STORED(
      "assign the fields of an object that the host made",
      "make its class a record, or all its fields final"),
  COPY_WITHOUT_EQUALS(
      "make the class of what it holds a record, or give it an equals",
      "store an index in that object's place"),
  ROW_REPLACED("copy the elements into the array that is there"),
  ROW_OF_ARRAY_REPLACED("copy the elements into the row that is there"),
  AMBIGUOUS_LAMBDA("give it an interface that extends Serializable"),
  JDK_OBJECT_CAPTURED(
      "capture an array or the primitives that the loop needs", "make the object inside the loop"),
  VOCABULARY_CAPTURED("capture a Java array in its place"),
  SUBGROUP_IN_LOOP("combine the terms with sumLongs or reduceInts"),
  ATOMIC_CAPTURED("add the terms with sumLongs or sumDoubles", "count in an array, by Atomics.add"),
  COLLECTION_CAPTURED("copy it into an ArrayList or an array before the loop"),
  LIST_METHOD("do this before or after the loop", "use an array"),
  STATIC_ASSIGNED(
      "add the terms with sumLongs or sumDoubles",
      "write to an array, and assign the field after the loop"),
  NESTED_LOOP(
      "write the inner loop with for", "join the two, as in forEach(width, height, (x, y) -> ...)"),
  CLOSED_PACKAGE("add `opens` for its package to the module's declaration"),
  BUFFER_METHOD("call it outside the loop, since only get, set and length work inside"),
  MEMORY_METHOD(
      "use the get, put or set that takes an index", "do this on the host, and pass in the result"),
  BUFFER_CAPACITY("use limit()", "pass it as an int parameter"),

  // Class files
  DESCRIPTOR_COUNT("mark it @Descriptors, with the number of its elements"),
  ATOMIC_FORMAT("give it @Format(TexelFormat.R32I)"),
  UNKNOWN_ELEMENTS("get it from a parameter that names the class, as LargeArray<Float> does"),
  PRIVATE_NAMESAKE("give the private method another name"),
  MISSING_CLASS("put the classes that the kernel was compiled against on the class path"),
  MISSING_METHOD("compile the classes together again; one lacks a method that it should have"),
  DYNAMIC_CALL("write this part in Java, with static types"),
  SUBROUTINE("compile the class for Java 8 or later"),
  IRREDUCIBLE_LOOP("compile it again with javac, without obfuscation"),
  DAMAGED_BYTECODE(
      "compile the class again; if the JVM accepts it, report this as a fault of jspirv"),
  FAULT_OF_JSPIRV("write it another way, and report this as a fault of jspirv");

  @SuppressWarnings("ImmutableEnumChecker") // List.of gives an immutable list.
  private final List<String> fixes;

  Remedy(String... fixes) {
    this.fixes = List.of(fixes);
  }

  /** The alternatives, of which any one is enough. */
  public List<String> fixes() {
    return fixes;
  }

  public String text() {
    return String.join("; or ", fixes);
  }

  /** Whether it is for a type that cannot be copied into memory, though a link can refer to it. */
  public boolean asksForPlainValues() {
    return this == NESTED_ARRAY
        || this == ARRAY_IN_RECORD
        || this == UNSIZED_ARRAY
        || this == OBJECT_IN_MEMORY
        || this == RECURSIVE_RECORD;
  }
}
