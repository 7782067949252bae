// Preloaded, this shows a program one gamepad, whose events are whatever is written to the pipe $PAD_FOLDER/event0.
// A real virtual device would need /dev/uinput, which containers lack.
#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/inotify.h>
#include <sys/syscall.h>
#include <unistd.h>

static int pad = -1;

static const char *folder_for(const char *path) {
    const char *ours = getenv("PAD_FOLDER");
    return ours && !strcmp(path, "/dev/input") ? ours : path;
}

DIR *opendir(const char *path) {
    DIR *(*next)(const char *) = dlsym(RTLD_NEXT, "opendir");
    return next(folder_for(path));
}

int inotify_add_watch(int watcher, const char *path, uint32_t events) {
    return syscall(SYS_inotify_add_watch, watcher, folder_for(path), events);
}

int open(const char *path, int flags, ...) {
    if (!strcmp(path, "/dev/input/event0")) {
        char pipe[4096];
        snprintf(pipe, sizeof pipe, "%s/event0", folder_for("/dev/input"));
        return pad = openat(AT_FDCWD, pipe, flags);
    }
    va_list rest;
    va_start(rest, flags);
    int file = openat(AT_FDCWD, path, flags, va_arg(rest, mode_t));
    va_end(rest);
    return file;
}

// Answers as an Xbox 360 pad at rest would.
static void describe(unsigned question, unsigned char *answer) {
    if (question == _IOC_NR(EVIOCGID)) {
        *(struct input_id *)answer = (struct input_id){BUS_USB, 0x045e, 0x028e, 0x0114};
    } else if (question == _IOC_NR(EVIOCGBIT(EV_KEY, 0))) {
        answer[BTN_GAMEPAD / 8] = 0xdb;
        answer[BTN_GAMEPAD / 8 + 1] = 0x7c;
    } else if (question == _IOC_NR(EVIOCGBIT(EV_ABS, 0))) {
        answer[ABS_X / 8] = 1 << ABS_X | 1 << ABS_Y;
    } else if (question == _IOC_NR(EVIOCGABS(ABS_X)) || question == _IOC_NR(EVIOCGABS(ABS_Y))) {
        *(struct input_absinfo *)answer = (struct input_absinfo){.minimum = -32768, .maximum = 32767};
    }
}

int ioctl(int file, unsigned long request, ...) {
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    if (pad < 0 || file != pad) {
        return syscall(SYS_ioctl, file, request, argument);
    }
    if (_IOC_DIR(request) & _IOC_READ) {
        describe(_IOC_NR(request), memset(argument, 0, _IOC_SIZE(request)));
    }
    return 0;
}
