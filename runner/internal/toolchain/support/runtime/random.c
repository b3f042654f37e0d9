/* Seed sources, which all follow from the run's clock, and the counting of rand and srand. */

static int64_t draws;
static uint64_t noise_drawn;

/* mix makes a number that looks random out of n and the run's clock. */
static uint64_t mix(uint64_t n) {
    n += shared->clock * 0x632be59bd9b4e019;
    n = n * 0x9e3779b97f4a7c15 + 1;
    n ^= n >> 32;
    n *= 0xd6e8feb86659fd93;
    n ^= n >> 32;
    return n;
}

static void fill_with_noise(void *buffer, size_t size) {
    unsigned char *bytes = buffer;
    for (size_t i = 0; i < size; i++) {
        noise_drawn++;
        bytes[i] = mix(noise_drawn);
    }
}

long getrandom(void *buffer, size_t size, unsigned flags) {
    if (!is_attached())
        return syscall(SYS_getrandom, buffer, size, flags);

    fill_with_noise(buffer, size);
    return size;
}

int getentropy(void *buffer, size_t size) {
    return getrandom(buffer, size, 0) < 0 ? -1 : 0;
}

void arc4random_buf(void *buffer, size_t size) {
    getrandom(buffer, size, 0);
}

uint32_t arc4random(void) {
    uint32_t number;
    getrandom(&number, sizeof number, 0);
    return number;
}

uint32_t arc4random_uniform(uint32_t bound) {
    return bound ? arc4random() % bound : 0;
}

/* This is std::random_device::_M_getval. */
unsigned _ZNSt13random_device9_M_getvalEv(void *device) {
    return arc4random();
}

/* Programs seed with their pid, which inside a namespace would be nearly the same on every run.
   This one belongs to no process. */
static int invented_pid(void) {
    enum { ABOVE_EVERY_PID = 5000000 };
    return ABOVE_EVERY_PID + shared->clock % 1000000000;
}

int getpid(void) {
    return shared->compiled ? invented_pid() : syscall(SYS_getpid);
}

int kill(int pid, int signal) {
    long real_pid = pid == invented_pid() ? syscall(SYS_getpid) : pid;
    return syscall(SYS_kill, real_pid, signal);
}

static void count_draw(void) {
    draws++;
    if (draws == shared->draw_budget)
        end_run(RAN_OUT_OF_DRAWS);
}

int rand(void) {
    count_draw();
    return NEXT_OF(rand)();
}

long random(void) {
    count_draw();
    return NEXT_OF(random)();
}

void srand(unsigned seed) {
    shared->seedings++;
    NEXT_OF(srand)(seed);
}
