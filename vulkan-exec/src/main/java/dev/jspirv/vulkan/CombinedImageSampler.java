package dev.jspirv.vulkan;

/**
 * The argument for a combined image and sampler.
 *
 * @param image the image
 * @param sampling how it is read
 */
public record CombinedImageSampler(DeviceImage image, Sampling sampling) {}
