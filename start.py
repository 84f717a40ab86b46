#!/usr/bin/env python3
"""Sets up .venv when needed, then runs the app: `python start.py [ARGUMENTS]` or `python start.py test [ARGUMENTS]`."""

# Even Python 2.7 must get far enough to find a newer one: hence type comments, str.format and os.path.
# ruff: noqa: PTH102, PTH107, PTH110, PTH111, PTH112, PTH118, PTH119, PTH120, PTH123, PTH207, PTH208
# ruff: noqa: RUF005, UP010, UP024, UP032
from __future__ import print_function

import errno
import glob
import hashlib
import os
import platform
import re
import shutil
import struct
import subprocess
import sys
import time

VERSIONS = ["3.13", "3.12", "3.11"]
NO_PYTHON = 86  # On this exit status, Start.bat and Start.command offer to fetch Python.
PASSCODE = "IMISSYOU_PASSCODE"
CPU_INDEX = "https://download.pytorch.org/whl/cpu"
DEEPEST_FILE = 192  # Characters from this folder down to torch's most deeply nested file.
OLDEST_RUNTIME = (14, 40)  # With an older Visual C++ runtime, libraries built since 2024 crash without a word.
GIGABYTES, GIGABYTES_WITH_CUDA = 5, 12
# Prints the version of a Python whose kind the libraries are built for: 64-bit CPython with its usual lock,
# and not Windows on Arm, MSYS or Rosetta.
PROBE = (
    "import platform, sys, sysconfig\n"
    "rosetta = sys.platform == 'darwin' and platform.machine() != 'arm64'\n"
    "odd = sysconfig.get_platform().startswith(('win-arm', 'mingw', 'msys', 'cygwin'))\n"
    "odd = odd or platform.python_implementation() != 'CPython' or sysconfig.get_config_var('Py_GIL_DISABLED')\n"
    "if sys.maxsize > 2**32 and not odd and not rosetta:\n"
    "    print('%d.%d' % sys.version_info[:2])"
)
# The oldest glibc that Qt is built for on each kind of processor, and systems that have it.
LINUXES = {"x86_64": ("2.34", "Ubuntu 22.04 or Debian 12"), "aarch64": ("2.39", "Ubuntu 24.04 or Debian 13")}
LONG_PATH = "This folder's path is too long for Windows; move the folder somewhere short, such as C:\\IMissYou."
NOT_MADE = "The library named above isn't made for this Python or system; update the system or use 64-bit Python 3.13."
# The window and the workers never import these. Python compiles what training needs when that is first imported.
SELDOM_USED = r"site-packages[\\/](kubernetes|transformers|torch|sympy|scipy|sklearn|networkx|pip|.*[\\/]tests)[\\/]"
PIP_FAILURES = [
    (r"No space left|Errno 28|not enough space|quota exceeded", "The disk is full; free some space and start again."),
    (r"Long Path|WinError 206", LONG_PATH),
    (r"Permission denied|Access is denied|WinError 32", "A file in .venv is in use or locked; close I Miss You first."),
    (r"CERTIFICATE_VERIFY", "The download's certificate was refused; check the clock, VPN or proxy and start again."),
    (
        r"Connection ?(Error|broken|reset)|ProxyError|timed out|Timeout|incomplete-download|name resolution",
        "The libraries can't be downloaded; connect to the internet and start again, which keeps what has arrived.",
    ),
    (r"No matching distribution|Failed (to build|building)", NOT_MADE),
]


class Stop(Exception):
    """What start.py can't mend, with the way out."""

    status = 1


class NoPython(Stop):
    status = NO_PYTHON


def say(text):
    # type: (str) -> None
    print(text, file=sys.stderr)  # Standard output belongs to `--json`.


def output(command):
    # type: (list[str]) -> str | None
    """Returns what a command prints, or None if it fails."""
    try:
        process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE)
    except OSError:
        return None
    text = process.communicate()[0].decode("ascii", "ignore").strip()
    return None if process.returncode else text


def numbers(version):
    # type: (str | None) -> list[int]
    return [int(part) for part in re.findall(r"\d+", version or "")]


def glibc():
    # type: () -> str | None
    try:
        return os.confstr(2)  # CS_GNU_LIBC_VERSION, a name that old Pythons don't know
    except (ValueError, OSError):  # musl, as on Alpine
        return None


def has_runtime(path):
    # type: (str) -> bool
    """Tells whether a file of the Visual C++ runtime is there and new enough."""
    if not os.path.exists(path):
        return False
    with open(path, "rb") as file:
        # The signature of VS_FIXEDFILEINFO, which the file's minor and major versions follow.
        found = re.search(b"(?s)\xbd\x04\xef\xfe\x00\x00\x01\x00(....)", file.read())
    return not found or struct.unpack("<2H", found.group(1))[::-1] >= OLDEST_RUNTIME


def check_system(root):
    # type: (str) -> None
    """Refuses, before any download, a computer that the libraries can't run on."""
    system = platform.system()
    if system == "Darwin":
        # Under Rosetta, or on an old Python, the platform module misreports both of these.
        if output(["/usr/sbin/sysctl", "-n", "hw.optional.arm64"]) != "1":
            raise Stop("PyTorch is no longer made for Intel Macs; use a Mac with an Apple chip, Windows or Linux.")
        if [] < numbers(output(["/usr/bin/sw_vers", "-productVersion"])) < [14]:
            raise Stop("PyTorch needs macOS 14 or newer; update it in System Settings and start again.")
    elif system == "Windows":
        if [] < numbers(platform.version()) < [10, 0, 17763]:
            raise Stop("This Windows is too old for the window's library; update to Windows 10 (1809) or newer.")
        folder = os.path.join(os.environ.get("SYSTEMROOT", "C:\\Windows"), "System32")
        if not all(has_runtime(os.path.join(folder, name)) for name in ("msvcp140.dll", "vcruntime140_1.dll")):
            raise Stop(
                "The Visual C++ runtime is missing or too old; install https://aka.ms/vs/17/release/vc_redist.x64.exe"
            )
        key = r"HKLM\SYSTEM\CurrentControlSet\Control\FileSystem"
        long_paths = output(["reg", "query", key, "/v", "LongPathsEnabled"]) or ""
        if len(root) + DEEPEST_FILE > 259 and not long_paths.endswith("0x1"):
            raise Stop(LONG_PATH)
    elif system != "Linux":
        raise Stop("The libraries aren't made for {}; use the usual Python of Windows, macOS or Linux.".format(system))
    elif platform.machine() not in LINUXES:
        raise Stop("The libraries aren't made for this processor; use a 64-bit Intel, AMD or Arm computer and system.")
    elif numbers(glibc()) < numbers(LINUXES[platform.machine()][0]):
        raise Stop("This Linux lacks glibc {}; use a newer one, such as {}.".format(*LINUXES[platform.machine()]))


def other_pythons():
    # type: () -> list[list[str]]
    """Lists the other Pythons to try, with the places where installers put one, as it is often not on PATH."""
    places = [
        "$LOCALAPPDATA/Programs/Python/Python{1}/python.exe",
        "$PROGRAMFILES/Python{1}/python.exe",
        "/Library/Frameworks/Python.framework/Versions/{0}/bin/python3",
        "/opt/homebrew/bin/python{0}",
        "~/.local/bin/python{0}",
        "~/.pyenv/versions/{0}.*/bin/python",
    ]
    commands = []
    for version in VERSIONS:
        commands += [["py", "-" + version], ["python" + version]]
        for place in places:
            pattern = os.path.expanduser(os.path.expandvars(place.format(version, version.replace(".", ""))))
            commands += [[path] for path in glob.glob(pattern)]
    return commands + [["python3"], ["python"]]


def find_python():
    # type: () -> list[str]
    newer = []
    for command in [[sys.executable]] + other_pythons():
        version = output(command + ["-c", PROBE])
        if version in VERSIONS:
            return command
        if numbers(version) > numbers(VERSIONS[0]):
            newer.append(command)
    if newer:
        return newer[0]
    raise NoPython("I Miss You needs 64-bit Python 3.11, 3.12 or 3.13; get it from https://www.python.org/downloads/")


class Environment:
    """The .venv in a project folder. It is only run as `python -m`, so it goes on working when the folder moves."""

    def __init__(self, root):
        # type: (str) -> None
        self.root = root
        self.folder = os.path.join(root, ".venv")
        self.python = os.path.join(self.folder, "Scripts\\python.exe" if os.name == "nt" else "bin/python")
        self.stamp = os.path.join(self.folder, "installed.txt")
        self.scratch = os.path.join(self.folder, "tmp")
        self.requirements = os.path.join(root, "requirements.txt")
        with open(self.requirements, "rb") as file:
            self.wanted = b"\n".join(file.read().splitlines())
        self.engine = b""
        builds = os.path.join(root, "agent", "llm", "runtime", "builds.json")
        if os.path.exists(builds):
            with open(builds, "rb") as file:
                self.engine = file.read()
        self.digest = hashlib.sha256(self.wanted + self.engine).hexdigest()

    def ready(self):
        # type: () -> bool
        if not os.path.exists(self.stamp):
            return False
        with open(self.stamp) as file:
            return file.read() == self.digest and output([self.python, "-c", "import pip"]) is not None

    def set_up(self):
        # type: () -> None
        check_system(self.root)
        with open(self.requirements, "rb") as file:
            if not lock(file.fileno()):
                say("Another window is setting up I Miss You. Waiting for it.")
                while not lock(file.fileno()):
                    time.sleep(1)
            if self.ready():
                return
            if self.stale():
                self.create()
            if self.version() not in VERSIONS:
                say("This Python is newer than 3.13, the last that I Miss You is tested on. Trying it anyway.")
            say("Installing the libraries. This takes some minutes, and later starts skip it.")
            self.install()
            say("The libraries are installed. Getting them ready takes a minute or two more.")
            # Compiled now, so that even the first window opens quickly. Here all cores share it; pip would use one.
            sources = [os.path.join(self.root, name) for name in ("ui", "agent", "ingest", ".venv")]
            output([self.python, "-m", "compileall", "-qq", "-j", "0", "-x", SELDOM_USED] + sources)

    def version(self):
        # type: () -> str | None
        return output([self.python, "-c", PROBE])

    def stale(self):
        # type: () -> bool
        """Tells whether .venv is broken, or was made with an unsuitable Python that another can now replace."""
        if output([self.python, "-m", "pip", "--version"]) is None:
            return True
        return self.version() not in VERSIONS and self.version() != output(find_python() + ["-c", PROBE])

    def create(self):
        # type: () -> None
        python = find_python()
        if output(python + ["-c", "import ensurepip, venv"]) is None:
            version = output(python + ["-c", PROBE])
            raise Stop("Python's venv module is missing; run: sudo apt install python{}-venv".format(version))
        self.need_space(GIGABYTES)
        if subprocess.call(python + ["-m", "venv", "--clear", self.folder], stdout=2):
            raise Stop("The .venv folder can't be made here; move this folder into your home folder and start again.")

    def install(self):
        # type: () -> None
        if os.path.exists(self.stamp):
            os.remove(self.stamp)
        shutil.rmtree(self.scratch, ignore_errors=True)
        os.mkdir(self.scratch)
        # pip writes INSTALLER last, yet takes a package that was cut off before then for a whole one.
        for info in self.packages():
            if not os.path.exists(os.path.join(info, "INSTALLER")):
                shutil.rmtree(info)
        torch = re.search(r"(?m)^torch==([\d.]+)", self.wanted.decode("utf-8"))
        if torch and platform.system() == "Linux":
            self.choose_torch(torch.group(1))
        errors = self.pip("-r", self.requirements)
        if errors is not None:
            say(errors)
            causes = [cause for pattern, cause in PIP_FAILURES if re.search(pattern, errors)]
            if causes[:1] == [NOT_MADE] and numbers(self.version()) > numbers(VERSIONS[0]):
                raise NoPython("This Python is too new; also install 3.13 from https://www.python.org/downloads/")
            raise Stop(causes[0] if causes else "Installing failed as shown above; delete .venv and start again.")
        if self.engine:  # It says so itself if it fails, and the app then uses the slower engine that pip installed.
            subprocess.call([self.python, "-m", "agent.llm.runtime.builds"], cwd=self.root, stdout=2)
        with open(self.stamp, "w") as file:
            file.write(self.digest)

    def choose_torch(self, version):
        # type: (str) -> None
        """Installs the CPU build where there is no NVIDIA card, since on Linux the usual one has gigabytes of CUDA."""
        if any(os.path.basename(info).startswith("torch-" + version) for info in self.packages()):
            return
        if "GPU" not in (output(["nvidia-smi", "-L"]) or ""):
            for source in (["--no-index"], ["--index-url", CPU_INDEX, "--timeout", "10", "--retries", "0"]):
                if self.pip("--no-deps", "torch=={}+cpu".format(version), *source) is None:
                    return
            say("PyTorch's small CPU build is out of reach. Trying the usual one, which is several GB larger.")
        self.need_space(GIGABYTES_WITH_CUDA)

    def packages(self):
        # type: () -> list[str]
        folders = [os.path.join(self.folder, "Lib", "site-packages")]
        library = os.path.join(self.folder, "lib")
        if os.path.isdir(library):
            folders += [os.path.join(library, name, "site-packages") for name in os.listdir(library)]
        paths = [os.path.join(f, name) for f in folders if os.path.isdir(f) for name in os.listdir(f)]
        return [path for path in paths if path.endswith(".dist-info")]

    def need_space(self, gigabytes):
        # type: (int) -> None
        # Python 2 can't tell; there a full disk is named when pip meets it.
        if hasattr(shutil, "disk_usage") and shutil.disk_usage(self.root).free < gigabytes * 10**9:
            raise Stop("Setting up needs {} GB of disk space; free some and start again.".format(gigabytes))

    def pip(self, *arguments):
        # type: (str) -> str | None
        """Installs with its progress shown, and returns pip's complaint if it fails."""
        settings = dict(os.environ, PIP_DISABLE_PIP_VERSION_CHECK="1", PIP_USER="0")
        if platform.system() == "Linux":
            settings.setdefault("TMPDIR", self.scratch)  # /tmp is often in memory, and smaller than the downloads.
        command = [self.python, "-m", "pip", "install", "--prefer-binary", "--no-compile"] + list(arguments)
        process = subprocess.Popen(command, stdout=2, stderr=subprocess.PIPE, env=settings)
        errors = process.communicate()[1].decode("ascii", "ignore")
        return errors if process.returncode else None


def lock(descriptor):
    # type: (int) -> bool
    """Keeps a second double-click from installing at the same time. Closing the file unlocks it."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, 2**30, os.SEEK_SET)  # Past the end, so that pip can still read the file.
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except EnvironmentError as error:
        return error.errno not in (errno.EAGAIN, errno.EACCES)  # Some network drives have no locks at all.
    return True


def run(root, arguments):
    # type: (str, list[str]) -> int
    passcode = os.environ.pop(PASSCODE, None)  # It is for the app alone, not for pip and what pip runs.
    environment = Environment(root)
    if not environment.ready():
        environment.set_up()
    python, testing = environment.python, arguments[:1] == ["test"]
    if testing:
        os.chdir(root)
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if (testing or not arguments) and subprocess.call([python, "-m", "ui.preflight"], cwd=root):
        return 1
    if not arguments:
        say("Opening I Miss You. Leave this terminal open: closing it closes the app.")
    tests = arguments[1:] or ["-n", "2", "--dist", "loadfile"]  # the whole suite runs in two processes
    command = [python] + (["-m", "pytest"] + tests if testing else [os.path.join(root, "main.py")] + arguments)
    if passcode and not testing:
        os.environ[PASSCODE] = passcode
    if os.name != "nt":  # On Windows, exec returns to the prompt at once and loses the exit status.
        os.execv(python, command)
    return subprocess.call(command)


def main():
    # type: () -> int
    try:
        return run(os.path.dirname(os.path.realpath(__file__)), sys.argv[1:])
    except Stop as stop:
        say(str(stop))
        return stop.status
    except EnvironmentError as error:
        say("I Miss You can't use its folder ({}); unpack all of it into a folder of your own.".format(error))
        return 1
    except KeyboardInterrupt:
        say("Stopped. The next start goes on from here.")
        return 130


if __name__ == "__main__":
    sys.exit(main())
