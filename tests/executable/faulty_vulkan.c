// Stands in for libvulkan.so.1, and passes every call on to the real one that REAL_VULKAN names.
//
// Files in the working folder switch faults on. While `cannot-present` exists, no chip can present
// to a window. When `lose-device` appears, it is deleted and one submission loses its device. While
// `keep-losing-device` exists, every submission does.

#include <dlfcn.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { DEVICE_LOST = -4 };

typedef void *Lookup(void *owner, const char *name);

static Lookup *real_device_lookup;
static int (*real_submit)(void *, uint32_t, const void *, uint64_t);
static int (*real_support)(void *, uint32_t, uint64_t, uint32_t *);

static int submit(void *queue, uint32_t count, const void *work, uint64_t fence) {
    if (unlink("lose-device") == 0 || access("keep-losing-device", F_OK) == 0) return DEVICE_LOST;
    return real_submit(queue, count, work, fence);
}

static int support(void *chip, uint32_t family, uint64_t surface, uint32_t *can_present) {
    int result = real_support(chip, family, surface, can_present);
    if (access("cannot-present", F_OK) == 0) *can_present = 0;
    return result;
}

static void *device_lookup(void *device, const char *name) {
    void *real = real_device_lookup(device, name);
    if (!real || strcmp(name, "vkQueueSubmit") != 0) return real;
    real_submit = real;
    return submit;
}

void *vkGetInstanceProcAddr(void *instance, const char *name) {
    static Lookup *real_lookup;
    if (!real_lookup) real_lookup = dlsym(dlopen(getenv("REAL_VULKAN"), RTLD_NOW), __func__);
    void *real = real_lookup(instance, name);
    if (real && strcmp(name, "vkGetDeviceProcAddr") == 0) {
        real_device_lookup = real;
        return device_lookup;
    }
    if (real && strcmp(name, "vkGetPhysicalDeviceSurfaceSupportKHR") == 0) {
        real_support = real;
        return support;
    }
    return real;
}
