"""Python runs this before a program that has hung before. It reports the lines of the loop, as loop.c does for C."""
import os
import sys

FIRST_REPORT, LAST_REPORT = 1 << 8, 1 << 20
FOLDER = os.getcwd()


class Watcher:
    def __init__(self):
        self.seen = {}
        self.step = self.last_news = 0
        self.next_report = FIRST_REPORT

    def on_call(self, frame, event, argument):
        file = frame.f_code.co_filename
        is_own = not file.startswith(("/", "<")) or file.startswith(FOLDER + "/")
        return self.on_line if is_own else None

    def on_line(self, frame, event, argument):
        if event != "line":
            return self.on_line
        self.step += 1
        line = (frame.f_code, frame.f_lineno)
        if line not in self.seen:
            self.last_news, self.next_report = self.step, FIRST_REPORT
        self.seen[line] = (self.step, frame)

        if self.step - self.last_news >= self.next_report:
            self.report(frame, self.step - self.next_report // 2)
            if self.next_report == LAST_REPORT:
                os._exit(1)
            self.next_report *= 2
        return self.on_line

    def report(self, frame, first_step):
        """Writes the file, function and lines of the outermost call that has gone on since that step."""
        recent = [(code, line, at) for (code, line), (step, at) in self.seen.items() if step > first_step]
        busy = {id(at) for _, _, at in recent}
        outermost = frame
        while frame:
            if id(frame) in busy:
                outermost = frame
            frame = frame.f_back

        code = outermost.f_code
        lines = [line for other, line, _ in recent if other is code and line]
        with open(os.path.join(FOLDER, ".playmark-watch"), "w", encoding="utf-8") as file:
            name = os.path.relpath(code.co_filename, FOLDER)
            print(name, code.co_name, min(lines), max(lines), "end", sep="\n", file=file)


sys.settrace(Watcher().on_call)
