/* Opening files: the random devices give our noise, and a missing input gets a stand-in. */

static int is_noise_device(const char *path) {
    if (!is_attached() || !path)
        return 0;
    return starts_with(path, "/dev/urandom") || starts_with(path, "/dev/random");
}

/* open_noise returns a pipe with more noise in it than any seeding reads. */
static int open_noise(void) {
    enum { READING_END, WRITING_END };
    int ends[2];
    int failed = NEXT(int, pipe, int *)(ends);
    if (failed)
        return -1;

    char noise[4096];
    fill_with_noise(noise, sizeof noise);
    syscall(SYS_write, ends[WRITING_END], noise, sizeof noise);
    syscall(SYS_close, ends[WRITING_END]);
    return ends[READING_END];
}

HOOK(int, open, const char *path, int flags, ...) {
    if (is_noise_device(path))
        return open_noise();
    return NEXT_OF(open)(OWN(path), flags, EXTRA_ARGUMENT(int, flags));
}

/* base_name also knows the backslashes of Windows. */
static const char *base_name(const char *path) {
    const char *name = path;
    for (const char *at = path; *at; at++) {
        if (*at == '/' || *at == '\\')
            name = at + 1;
    }
    return name;
}

static int is_named_like_an_output(const char *path) {
    for (const char *at = base_name(path); *at; at++) {
        if (starts_with(at, "out"))
            return 1;
    }
    return 0;
}

/* A file that could not be read is taken to be the one that the program was given under another name,
   unless it is named like an output, whose absence a program may only be testing. */
static int needs_stand_in(const char *path, const char *mode) {
    int has_stand_in = shared->stand_in[0] != '\0';
    if (!path || !has_stand_in)
        return 0;

    int is_for_reading = mode[0] == 'r';
    int is_out_of_reach = errno == ENOENT || errno == EACCES;
    return is_for_reading && is_out_of_reach && !is_named_like_an_output(path);
}

static void note_missed(const char *path) {
    size_t length = 0;
    while (path[length] && length < sizeof shared->missed - 1) {
        shared->missed[length] = path[length];
        length++;
    }
    shared->missed[length] = '\0';
}

HOOK(FILE *, fopen, const char *path, const char *mode) {
    if (is_noise_device(path))
        return NEXT(FILE *, fdopen, int, const char *)(open_noise(), "r");

    FILE *file = NEXT_OF(fopen)(OWN(path), mode);
    if (file || !needs_stand_in(path, mode))
        return file;

    note_missed(path);
    return NEXT_OF(fopen)(shared->stand_in, mode);
}

#ifdef __linux__
HOOK(FILE *, fopen64, const char *path, const char *mode) {
    return fopen(path, mode);
}

HOOK(int, open64, const char *path, int flags, int mode) {
    return NEXT_OF(open64)(OWN(path), flags, mode);
}
#endif
