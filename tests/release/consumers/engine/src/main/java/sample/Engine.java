package sample;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VK10;
import org.lwjgl.vulkan.VK11;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkBufferImageCopy;
import org.lwjgl.vulkan.VkCommandBuffer;
import org.lwjgl.vulkan.VkCommandBufferAllocateInfo;
import org.lwjgl.vulkan.VkCommandBufferBeginInfo;
import org.lwjgl.vulkan.VkCommandPoolCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkDeviceCreateInfo;
import org.lwjgl.vulkan.VkDeviceQueueCreateInfo;
import org.lwjgl.vulkan.VkImageCreateInfo;
import org.lwjgl.vulkan.VkImageMemoryBarrier;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryBarrier;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkPhysicalDeviceFeatures;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;
import org.lwjgl.vulkan.VkQueue;
import org.lwjgl.vulkan.VkSubmitInfo;

/** A bare LWJGL program's own Vulkan 1.1 objects. It knows nothing of jspirv. */
final class Engine implements AutoCloseable {
  static final int VERSION = VK11.VK_API_VERSION_1_1;

  /** The first family does everything, on the drivers that this sample meets. */
  static final int FAMILY = 0;

  final VkInstance instance;
  final VkPhysicalDevice gpu;
  final VkDevice device;
  final VkQueue queue;
  final VkCommandBuffer commands;

  private final MemoryStack stack = MemoryStack.stackPush();
  private final PointerBuffer pointer = stack.mallocPointer(1);
  private final LongBuffer handle = stack.mallocLong(1);
  private final Deque<Runnable> undo = new ArrayDeque<>();

  record Buffer(long handle, ByteBuffer mapped) {}

  /** {@code features} chooses what to enable. */
  Engine(Consumer<VkPhysicalDeviceFeatures> features, List<String> extensions) {
    var application = VkApplicationInfo.calloc(stack).sType$Default().apiVersion(VERSION);
    var instanceInfo =
        VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
    check(VK10.vkCreateInstance(instanceInfo, null, pointer));
    instance = new VkInstance(pointer.get(0), instanceInfo);
    undo.push(() -> VK10.vkDestroyInstance(instance, null));
    check(VK10.vkEnumeratePhysicalDevices(instance, stack.ints(1), pointer));
    gpu = new VkPhysicalDevice(pointer.get(0), instance);

    var enabled = VkPhysicalDeviceFeatures.calloc(stack);
    features.accept(enabled);
    var queues =
        VkDeviceQueueCreateInfo.calloc(1, stack)
            .sType$Default()
            .queueFamilyIndex(FAMILY)
            .pQueuePriorities(stack.floats(1));
    PointerBuffer names = stack.mallocPointer(extensions.size());
    extensions.forEach(name -> names.put(stack.UTF8(name)));
    var deviceInfo =
        VkDeviceCreateInfo.calloc(stack)
            .sType$Default()
            .pQueueCreateInfos(queues)
            .pEnabledFeatures(enabled)
            .ppEnabledExtensionNames(names.flip());
    check(VK10.vkCreateDevice(gpu, deviceInfo, null, pointer));
    device = new VkDevice(pointer.get(0), gpu, deviceInfo);
    undo.push(() -> VK10.vkDestroyDevice(device, null));
    VK10.vkGetDeviceQueue(device, FAMILY, 0, pointer);
    queue = new VkQueue(pointer.get(0), device);

    var poolInfo =
        VkCommandPoolCreateInfo.calloc(stack)
            .sType$Default()
            .queueFamilyIndex(FAMILY)
            .flags(VK10.VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT);
    check(VK10.vkCreateCommandPool(device, poolInfo, null, handle));
    long pool = handle.get(0);
    undo.push(() -> VK10.vkDestroyCommandPool(device, pool, null));
    check(
        VK10.vkAllocateCommandBuffers(
            device,
            VkCommandBufferAllocateInfo.calloc(stack)
                .sType$Default()
                .commandPool(pool)
                .commandBufferCount(1),
            pointer));
    commands = new VkCommandBuffer(pointer.get(0), device);
  }

  Buffer buffer(int bytes, int usage) {
    check(
        VK10.vkCreateBuffer(
            device,
            VkBufferCreateInfo.calloc(stack).sType$Default().size(bytes).usage(usage),
            null,
            handle));
    long buffer = handle.get(0);
    var needs = VkMemoryRequirements.calloc(stack);
    VK10.vkGetBufferMemoryRequirements(device, buffer, needs);
    long memory =
        allocate(
            needs,
            VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    undo.push(() -> VK10.vkDestroyBuffer(device, buffer, null));
    check(VK10.vkBindBufferMemory(device, buffer, memory, 0));
    check(VK10.vkMapMemory(device, memory, 0, bytes, 0, pointer));
    return new Buffer(buffer, pointer.getByteBuffer(0, bytes));
  }

  /** A square RGBA8 image, already in a layout. */
  long image(int side, int usage, int layout) {
    var info =
        VkImageCreateInfo.calloc(stack)
            .sType$Default()
            .imageType(VK10.VK_IMAGE_TYPE_2D)
            .format(VK10.VK_FORMAT_R8G8B8A8_UNORM)
            .mipLevels(1)
            .arrayLayers(1)
            .samples(1)
            .usage(usage);
    info.extent().set(side, side, 1);
    check(VK10.vkCreateImage(device, info, null, handle));
    long image = handle.get(0);
    var needs = VkMemoryRequirements.calloc(stack);
    VK10.vkGetImageMemoryRequirements(device, image, needs);
    check(VK10.vkBindImageMemory(device, image, allocate(needs, 0), 0));
    undo.push(() -> VK10.vkDestroyImage(device, image, null));
    var barrier =
        VkImageMemoryBarrier.calloc(1, stack).sType$Default().newLayout(layout).image(image);
    barrier.subresourceRange().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 1, 0, 1);
    begin();
    int all = VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT;
    VK10.vkCmdPipelineBarrier(commands, all, all, 0, null, null, barrier);
    submitAndWait();
    return image;
  }

  void copy(long image, int layout, int side, Buffer to) {
    var region = VkBufferImageCopy.calloc(1, stack);
    region.imageSubresource().set(VK10.VK_IMAGE_ASPECT_COLOR_BIT, 0, 0, 1);
    region.imageExtent().set(side, side, 1);
    VK10.vkCmdCopyImageToBuffer(commands, image, layout, to.handle, region);
    var barrier =
        VkMemoryBarrier.calloc(1, stack)
            .sType$Default()
            .srcAccessMask(VK10.VK_ACCESS_MEMORY_WRITE_BIT)
            .dstAccessMask(VK10.VK_ACCESS_HOST_READ_BIT);
    VK10.vkCmdPipelineBarrier(
        commands,
        VK10.VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
        VK10.VK_PIPELINE_STAGE_HOST_BIT,
        0,
        barrier,
        null,
        null);
  }

  void begin() {
    check(
        VK10.vkBeginCommandBuffer(
            commands, VkCommandBufferBeginInfo.calloc(stack).sType$Default()));
  }

  void submitAndWait() {
    check(VK10.vkEndCommandBuffer(commands));
    check(
        VK10.vkQueueSubmit(
            queue,
            VkSubmitInfo.calloc(stack).sType$Default().pCommandBuffers(stack.pointers(commands)),
            0));
    check(VK10.vkQueueWaitIdle(queue));
  }

  private long allocate(VkMemoryRequirements needs, int properties) {
    var offered = VkPhysicalDeviceMemoryProperties.calloc(stack);
    VK10.vkGetPhysicalDeviceMemoryProperties(gpu, offered);
    int type =
        IntStream.range(0, offered.memoryTypeCount())
            .filter(
                i ->
                    (needs.memoryTypeBits() >> i & 1) != 0
                        && (offered.memoryTypes(i).propertyFlags() & properties) == properties)
            .findFirst()
            .orElseThrow();
    check(
        VK10.vkAllocateMemory(
            device,
            VkMemoryAllocateInfo.calloc(stack)
                .sType$Default()
                .allocationSize(needs.size())
                .memoryTypeIndex(type),
            null,
            handle));
    long memory = handle.get(0);
    undo.push(() -> VK10.vkFreeMemory(device, memory, null));
    return memory;
  }

  private static void check(int result) {
    if (result < 0) throw new IllegalStateException("VkResult " + result);
  }

  @Override
  public void close() {
    undo.forEach(Runnable::run);
    stack.close();
  }
}
