/* Commands that beginners give to system, which mean nothing to a mark and often nothing to our shell. */

static int clears_the_screen(const char *command) {
    return starts_with(command, "cls") || starts_with(command, "clear");
}

static int only_waits_or_decorates(const char *command) {
    static const char *const commands[] = {"pause", "color", "title", "mode ", "chcp", "timeout ", "sleep ", "read "};
    for (size_t i = 0; i < LENGTH(commands); i++) {
        if (starts_with(command, commands[i]))
            return 1;
    }
    return 0;
}

static void clear_screen(void) {
    static const char home_and_erase[] = "\033[H\033[2J";
    flush(stdout);
    syscall(SYS_write, STANDARD_OUTPUT, home_and_erase, sizeof home_and_erase - 1);
}

HOOK(int, system, const char *command) {
    if (command && clears_the_screen(command)) {
        clear_screen();
        return 0;
    }
    if (command && only_waits_or_decorates(command))
        return 0;
    return NEXT_OF(system)(command);
}
