"""Kills this process at a counted event, so that a seed names the same moment on any computer."""

import os
import signal
import sys
from collections import Counter
from functools import wraps

import sqlcipher3

_FILE_EVENTS = {"open", "os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.chmod"}


def work_until(work, folder, kind=None, number=0):
    """If it lives, the counts of the events by kind."""
    counts = Counter()

    def event(happening):
        counts[happening] += 1
        if (happening, counts[happening]) == (kind, number):
            os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))

    def on_file(name, details):
        # `rmtree` gives bare names; what is opened elsewhere is the program itself.
        if name in _FILE_EVENTS and (name != "open" or str(folder) in str(details[0])):
            event("file")

    def on_statement(sql):
        event("transaction" if sql.startswith(("BEGIN", "COMMIT", "PRAGMA")) else "statement")

    def connect(*arguments, real=sqlcipher3.connect, **options):
        connection = real(*arguments, **options)
        connection.set_trace_callback(on_statement)
        return connection

    def watched(method):
        @wraps(method)
        def call(*arguments, **options):
            event("index")
            result = method(*arguments, **options)
            event("index")
            return result

        return call

    from agent.memory.index.chroma import _import_chromadb

    collection = _import_chromadb().Collection
    collection.upsert, collection.modify = watched(collection.upsert), watched(collection.modify)
    sqlcipher3.connect = connect
    sys.addaudithook(on_file)
    if kind == "byte":  # the system ends it inside a write, in whichever library, as a file passes this size
        import resource

        signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
        resource.setrlimit(resource.RLIMIT_FSIZE, (number, number))
    sizes = _sizes(folder)
    work(folder)
    found = Counter(counts)
    if sys.platform != "win32":
        found["byte"] = max((size for path, size in _sizes(folder).items() if size != sizes.get(path)), default=0)
    return +found


def _sizes(folder):
    return {path: path.stat().st_size for path in folder.rglob("*") if path.is_file()}
