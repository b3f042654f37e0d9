"""Makes one call in a student's module, and writes down what it returns: python3 call.py MODULE.

The module is loaded one statement at a time. A statement that fails, asks for input or goes on too long is given up,
so that a student's own trial of the functions cannot keep them from being tested. Nor can a line such as
"area = area(3)" or "sum = 0": a name that the functions call gets its function back.
"""
import __future__
import ast
import builtins
import json
import os
import re
import signal
import sys
import time
import traceback
import types

FOLDER = os.getcwd()
CALL_FILE = "<call>"
MOST_WRITES_WHILE_LOADING = 100_000


class Stream:
    """Stands in for a standard stream. It shows nothing and gives nothing until the module is loaded."""

    def __init__(self, real, loader):
        self.real, self.loader = real, loader

    def __getattr__(self, name):
        return getattr(self.real, name)

    def __iter__(self):
        return iter(self.readline, "")

    def fileno(self):
        if self.loader.is_loading:
            raise OSError("no descriptor")  # so that input() goes through readline
        return self.real.fileno()

    def write(self, text):
        if not self.loader.is_loading:
            return self.real.write(text)
        self.loader.writes += 1
        if self.loader.writes > MOST_WRITES_WHILE_LOADING:
            self.loader.go_on()
        return len(text)

    def writelines(self, lines):
        for line in lines:
            self.write(line)

    def source(self):
        return self.loader.go_on() if self.loader.is_loading else self.real

    def read(self, *size):
        return self.source().read(*size)

    def readline(self, *size):
        return self.source().readline(*size)

    def readlines(self, *size):
        return self.source().readlines(*size)


def called_names(tree):
    calls = (node for node in ast.walk(tree) if isinstance(node, ast.Call))
    return {call.func.id for call in calls if isinstance(call.func, ast.Name)}


class Loader:
    def __init__(self, path, call, seconds, then):
        self.path, self.seconds, self.then = path, seconds, then
        with open(path, "rb") as file:
            source = file.read()
        tree = ast.parse(source, path)
        self.statements = list(tree.body)
        definitions = [node for node in ast.walk(tree) if isinstance(node, (ast.FunctionDef, ast.Lambda))]
        self.called = called_names(ast.parse(call, CALL_FILE)).union(*map(called_names, definitions))
        self.functions = {name: getattr(builtins, name) for name in self.called if hasattr(builtins, name)}
        self.flags = compile(source, path, "exec").co_flags & __future__.annotations.compiler_flag

        self.module = types.ModuleType(os.path.splitext(os.path.basename(path))[0])
        self.module.__file__ = path
        self.is_loading = True
        self.writes = 0

    def start(self):
        sys.modules[self.module.__name__] = self.module
        sys.argv = [self.path]
        sys.path[0:1] = [os.path.dirname(os.path.abspath(self.path)), FOLDER]
        sys.stdin, sys.stdout, sys.stderr = (Stream(real, self) for real in (sys.stdin, sys.stdout, sys.stderr))
        signal.signal(signal.SIGVTALRM, lambda *_: self.go_on())
        self.real_sleep, time.sleep = time.sleep, self.sleep
        self.go_on()

    def sleep(self, seconds):
        if not self.is_loading:
            self.real_sleep(seconds)

    def note_functions(self):
        names = vars(self.module)
        self.functions.update((name, names[name]) for name in self.called if callable(names.get(name)))

    def restore_functions(self):
        names = vars(self.module)
        for name, function in self.functions.items():
            if name in names and not callable(names[name]):
                names[name] = function

    def go_on(self):
        """Runs the remaining statements and the call. It never returns, so no except clause can hold it up."""
        while self.statements:
            statement = ast.Module([self.statements.pop(0)], [])
            self.writes = 0
            signal.setitimer(signal.ITIMER_VIRTUAL, self.seconds)
            try:
                exec(compile(statement, self.path, "exec", self.flags), vars(self.module))
            except BaseException:
                pass
            self.note_functions()

        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        self.restore_functions()
        self.is_loading = False
        sys.stdin, sys.stdout, sys.stderr = sys.__stdin__, sys.__stdout__, sys.__stderr__
        code = self.then(self.module)
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(code)


def quoted(text):
    return '"' + "".join("\\x%02x" % byte for byte in text.encode("utf-8", "replace")) + '"'


def literal(value):
    if value is None or isinstance(value, bool):
        return repr(value)
    if isinstance(value, int):
        return int.__repr__(value)
    if isinstance(value, float):
        return float.__repr__(value)
    if isinstance(value, str):
        return quoted(value)
    if isinstance(value, (list, tuple)):
        return "[" + ", ".join(map(literal, value)) + "]"
    if isinstance(value, (set, frozenset)):
        return "{" + ", ".join(sorted(map(literal, value))) + "}"
    if isinstance(value, dict):
        return "{" + ", ".join(literal(key) + ": " + literal(item) for key, item in value.items()) + "}"
    if hasattr(value, "__next__"):
        return literal(list(value))
    if type(value).__module__ == "numpy":
        return literal(value.tolist())

    text = repr(value)
    if type(value).__repr__ is object.__repr__:
        fields = sorted(getattr(value, "__dict__", {}).items())
        text = "%s(%s)" % (type(value).__name__, ", ".join("%s=%r" % field for field in fields))
    return quoted(re.sub(r" at 0x[0-9a-f]+", "", text))


def missing_names(call, module):
    """Returns the names that a call needs of the module, and that it lacks."""
    nodes = list(ast.walk(ast.parse(call, CALL_FILE)))
    names = [node for node in nodes if isinstance(node, ast.Name)]
    bound = {node.id for node in names if not isinstance(node.ctx, ast.Load)}
    bound |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    bound |= {(node.asname or node.name).split(".")[0] for node in nodes if isinstance(node, ast.alias)}
    needed = [node.id for node in names if node.id not in bound]

    missing = [name for name in needed if not hasattr(module, name) and not hasattr(builtins, name)]
    if missing or any(hasattr(module, name) for name in needed) or "import" in call:
        return missing
    return needed[:1]  # the task is to write a function such as max anew


def evaluate(call, module):
    """Runs statements, and returns the value of the last if that is an expression."""
    statements = ast.parse(call, CALL_FILE).body
    last = statements.pop() if isinstance(statements[-1], ast.Expr) else None
    scope = dict(vars(module))
    exec(compile(ast.Module(statements, []), CALL_FILE, "exec"), scope)
    return eval(compile(ast.Expression(last.value), CALL_FILE, "eval"), scope) if last else None


def missing_method(error, module):
    """Returns the name of the method, if the call itself asked one of the student's objects for it in vain."""
    raised_in = traceback.extract_tb(error.__traceback__)[-1].filename
    owner = type(getattr(error, "obj", None))
    if isinstance(error, AttributeError) and raised_in == CALL_FILE and owner.__module__ == module.__name__:
        return owner.__name__ + "." + error.name
    return None


def write_result(text):
    with open(os.path.join(FOLDER, ".playmark-result"), "w", encoding="utf-8") as file:
        file.write(text)


def show_exception(error):
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
    lines = traceback.format_list(frames) + traceback.format_exception_only(type(error), error)
    sys.stderr.write("Traceback (most recent call last):\n" + "".join(lines))


def make_call(request, module):
    """Returns the exit code."""
    call = request["call"]
    if missing_names(call, module):
        lacking = {name for each in request["all"] for name in missing_names(each, module)}
        write_result("missing " + " ".join(sorted(lacking)))
        return 0

    try:
        write_result(literal(evaluate(call, module)))
    except SystemExit as stop:
        return stop.code if isinstance(stop.code, int) else 0
    except BaseException as error:
        method = missing_method(error, module)
        if not method:
            show_exception(error)
            return 1
        write_result("missing " + method)
    return 0


def main():
    with open(".playmark-call", encoding="utf-8") as file:
        request = json.load(file)
    for call in request["all"]:
        try:
            ast.parse(call, CALL_FILE)
        except SyntaxError as error:
            write_result("unreadable %s: %s" % (call, error.msg))
            return

    if hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    Loader(sys.argv[1], request["call"], request["seconds"], lambda module: make_call(request, module)).start()


main()
