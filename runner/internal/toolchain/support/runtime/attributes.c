/* Changing a file's permissions, times or length by its name. Without namespaces the sandbox refuses that, since it
   cannot tell whose file is meant. It allows the same through a descriptor, which a program has only for its own. */

/* THROUGH_DESCRIPTOR makes the first call and, if that is refused, the second with fd open on the file. */
#define THROUGH_DESCRIPTOR(folder, path, flags, by_name, by_descriptor) ({      \
    int result = by_name;                                                       \
    if (result < 0 && errno == EPERM) {                                         \
        int fd = syscall(SYS_openat, folder, OWN(path), flags | O_NONBLOCK);    \
        result = fd < 0 ? -1 : by_descriptor;                                   \
        if (fd >= 0)                                                            \
            syscall(SYS_close, fd);                                             \
    }                                                                           \
    result;                                                                     \
})

HOOK(int, fchmodat, int folder, const char *path, int mode, int flags) {
    return THROUGH_DESCRIPTOR(folder, path, O_RDONLY,
                              NEXT_OF(fchmodat)(folder, OWN(path), mode, flags), syscall(SYS_fchmod, fd, mode));
}

HOOK(int, chmod, const char *path, int mode) {
    return fchmodat(AT_FDCWD, path, mode, 0);
}

HOOK(int, utimensat, int folder, const char *path, const struct time_value times[2], int flags) {
    return THROUGH_DESCRIPTOR(folder, path, O_RDONLY, NEXT_OF(utimensat)(folder, OWN(path), times, flags),
                              syscall(SYS_utimensat, fd, NULL, times, 0));
}

HOOK(int, utime, const char *path, const long seconds[2]) {
    if (!seconds)
        return utimensat(AT_FDCWD, path, NULL, 0);
    return utimensat(AT_FDCWD, path, (struct time_value[]){{seconds[0], 0}, {seconds[1], 0}}, 0);
}

HOOK(int, truncate, const char *path, long length) {
    return THROUGH_DESCRIPTOR(AT_FDCWD, path, O_WRONLY,
                              NEXT_OF(truncate)(OWN(path), length), syscall(SYS_ftruncate, fd, length));
}

HOOK(int, truncate64, const char *path, long length) {
    return truncate(path, length);
}
