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

static uint32_t noise_number(void) {
    uint32_t number;
    if (is_attached())
        fill_with_noise(&number, sizeof number);
    else
        NEXT(int, getentropy, void *, size_t)(&number, sizeof number);
    return number;
}

HOOK(int, getentropy, void *buffer, size_t size) {
    if (!is_attached())
        return NEXT_OF(getentropy)(buffer, size);
    fill_with_noise(buffer, size);
    return 0;
}

HOOK(uint32_t, arc4random, void) {
    return noise_number();
}

HOOK(uint32_t, arc4random_uniform, uint32_t bound) {
    return bound ? noise_number() % bound : 0;
}

#ifdef __linux__
HOOK(long, getrandom, void *buffer, size_t size, unsigned flags) {
    if (!is_attached())
        return syscall(SYS_getrandom, buffer, size, flags);

    fill_with_noise(buffer, size);
    return size;
}

HOOK(void, arc4random_buf, void *buffer, size_t size) {
    getrandom(buffer, size, 0);
}

/* This is std::random_device::_M_getval. */
HOOK(unsigned, _ZNSt13random_device9_M_getvalEv, void *device) {
    return noise_number();
}
#endif

static void count_draw(void) {
    draws++;
    if (draws == shared->draw_budget)
        end_run(RAN_OUT_OF_DRAWS);
}

HOOK(int, rand, void) {
    count_draw();
    int drawn = NEXT_OF(rand)();
    return shared->small_draws ? drawn >> 16 : drawn;
}

HOOK(long, random, void) {
    count_draw();
    return NEXT_OF(random)();
}

HOOK(void, srand, unsigned seed) {
    shared->seedings++;
    NEXT_OF(srand)(seed);
}
