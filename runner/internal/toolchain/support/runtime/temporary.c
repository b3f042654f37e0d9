/* Temporary files and named semaphores. They all go into the working folder, which is the one place that a program can
   write to at every level of isolation, and which no other student shares. */

enum { LONGEST_PATH = 1024 };

/* Without isolation the terminal is not the session's own, so it has to be opened by another name than /dev/tty. */
static const char *own_terminal(const char *path) {
    static const char name[] = "/dev/tty";
    int is_meant = path && starts_with(path, name) && path[sizeof name - 1] == '\0';
    return is_meant && is_terminal(1) && NEXT(int, tcgetpgrp, int)(1) < 0 ? "/dev/fd/1" : path;
}

#ifdef __APPLE__
/* Without isolation, /tmp works as it is. */
#define OWN(path) own_terminal(path)
#else
static char working_folder[LONGEST_PATH / 2] = ".";

static void note_working_folder(void) {
    syscall(SYS_getcwd, working_folder, sizeof working_folder);
}

static char *in_working_folder(char path[LONGEST_PATH], const char *prefix, const char *name) {
    NEXT(int, snprintf, char *, size_t, const char *, ...)(path, LONGEST_PATH, "%s/%s%s", working_folder, prefix, name);
    return path;
}

/* name_in returns what follows the folder in a path, or NULL if the path does not start with it. */
static const char *name_in(const char *folder, const char *path) {
    while (*folder && *folder == *path)
        folder++, path++;
    return *folder == '\0' && *path != '\0' ? path : NULL;
}

static int opens(const char *path, int flags) {
    int saved = errno;
    int fd = syscall(SYS_openat, AT_FDCWD, path, flags | O_NONBLOCK);
    if (fd >= 0)
        syscall(SYS_close, fd);
    errno = saved;
    return fd >= 0;
}

/* is_really_there says whether the first part of a name is a folder of the machine, or a file that may be read.
   The suite's readable paths, and the working folder itself, may lie in /tmp. */
static int is_really_there(const char *path, const char *name, char scratch[LONGEST_PATH]) {
    size_t length = 0;
    for (; length < LONGEST_PATH - 1 && path[length] && (path + length <= name || path[length] != '/'); length++)
        scratch[length] = path[length];
    scratch[length] = '\0';
    return opens(scratch, O_PATH | O_DIRECTORY) || opens(scratch, O_RDONLY);
}

static const char *own_path(const char *path, char room[LONGEST_PATH]) {
    if (!path)
        return path;
    const char *name = name_in("/tmp/", path) ?: name_in("/var/tmp/", path) ?: name_in("/dev/shm/", path);
    if (!name || is_really_there(path, name, room))
        return own_terminal(path);
    return in_working_folder(room, "", name);
}

/* OWN is the path to use in place of a program's. It lasts until the hook returns. */
#define OWN(path) own_path(path, __builtin_alloca(LONGEST_PATH))

/* None of these has more than three further arguments, and all of those go in registers. */
#define PATH_HOOK(name)                                                     \
    HOOK(long, name, const char *path, long second, long third, long fourth) {  \
        return NEXT_OF(name)(OWN(path), second, third, fourth);             \
    }
PATH_HOOK(access)
PATH_HOOK(creat)
PATH_HOOK(freopen)
PATH_HOOK(lstat)
PATH_HOOK(lstat64)
PATH_HOOK(mkdir)
PATH_HOOK(mkfifo)
PATH_HOOK(opendir)
PATH_HOOK(remove)
PATH_HOOK(rmdir)
PATH_HOOK(stat)
PATH_HOOK(stat64)
PATH_HOOK(unlink)

HOOK(int, rename, const char *from, const char *to) {
    return NEXT_OF(rename)(OWN(from), OWN(to));
}

/* copy_made_name hands the six letters that mkstemp or mkdtemp chose back to the program's own pattern. */
static void copy_made_name(char *pattern, const char *made) {
    enum { LETTERS = 6 };
    size_t (*length)(const char *) = NEXT(size_t, strlen, const char *);
    if (made != pattern && length(pattern) >= LETTERS)
        __builtin_memcpy(pattern + length(pattern) - LETTERS, made + length(made) - LETTERS, LETTERS);
}

HOOK(int, mkstemp, char *pattern) {
    char *made = (char *)OWN(pattern);
    int fd = NEXT_OF(mkstemp)(made);
    copy_made_name(pattern, made);
    return fd;
}

HOOK(char *, mkdtemp, char *pattern) {
    char *made = (char *)OWN(pattern);
    int failed = !NEXT_OF(mkdtemp)(made);
    copy_made_name(pattern, made);
    return failed ? NULL : pattern;
}

HOOK(FILE *, tmpfile, void) {
    char path[LONGEST_PATH];
    int fd = NEXT_OF(mkstemp)(in_working_folder(path, "", "tmpXXXXXX"));
    if (fd < 0)
        return NULL;
    syscall(SYS_unlinkat, AT_FDCWD, path, 0);
    return NEXT(FILE *, fdopen, int, const char *)(fd, "w+");
}

HOOK(FILE *, tmpfile64, void) {
    return tmpfile();
}

static const char *without_slashes(const char *name) {
    while (*name == '/')
        name++;
    return name;
}

static int open_named(const char *kind, const char *name, int flags) {
    char path[LONGEST_PATH];
    return syscall(SYS_openat, AT_FDCWD, in_working_folder(path, kind, without_slashes(name)), flags | O_CLOEXEC, 0666);
}

static int unlink_named(const char *kind, const char *name) {
    char path[LONGEST_PATH];
    return syscall(SYS_unlinkat, AT_FDCWD, in_working_folder(path, kind, without_slashes(name)), 0);
}

HOOK(int, shm_open, const char *name, int flags, int mode) {
    return open_named(".shm.", name, flags);
}

HOOK(int, shm_unlink, const char *name) {
    return unlink_named(".shm.", name);
}

enum { SEMAPHORE_SIZE = 32 };

/* Python's multiprocessing needs these. */
HOOK(void *, sem_open, const char *name, int flags, int mode, unsigned value) {
    enum { FROM_END = 2, BETWEEN_PROCESSES = 1 };
    int fd = open_named(".sem.", name, O_RDWR | (flags & (O_CREAT | O_EXCL)));
    if (fd < 0)
        return NULL;

    int is_new = syscall(SYS_lseek, fd, 0L, FROM_END) == 0;
    syscall(SYS_ftruncate, fd, (long)SEMAPHORE_SIZE);
    void *semaphore = map_shared(fd, SEMAPHORE_SIZE);
    syscall(SYS_close, fd);
    if (semaphore && is_new)
        NEXT(int, sem_init, void *, int, unsigned)(semaphore, BETWEEN_PROCESSES, value);
    return semaphore;
}

HOOK(int, sem_close, void *semaphore) {
    return syscall(SYS_munmap, semaphore, (long)SEMAPHORE_SIZE);
}

HOOK(int, sem_unlink, const char *name) {
    return unlink_named(".sem.", name);
}
#endif
