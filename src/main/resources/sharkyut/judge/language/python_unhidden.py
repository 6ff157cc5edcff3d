"""Runs a Python program with Python's own modules in place of the user's files that hide them, and lists those."""

import itertools
import os
import sys
from importlib.machinery import PathFinder

sys.path.insert(0, os.path.dirname(__file__))
from python_program import INSTALLED, load, users_folders

copy, path, listing = sys.argv[1:]
USERS = list(filter(os.path.isdir, users_folders(path)))
STANDARD = list(itertools.takewhile(lambda folder: not folder.endswith("-packages"), INSTALLED))


def file_of(module, folders):
    spec = PathFinder.find_spec(module, folders)
    return spec.origin if spec and spec.has_location else None


def is_hidden(module):
    return file_of(module, STANDARD) and file_of(module, USERS)


class Unhiding:
    @staticmethod
    def find_spec(module, package=None, target=None):
        if package is not None or not is_hidden(module):
            return None
        with open(listing, "a", encoding="utf-8") as lines:
            print(module, os.path.relpath(file_of(module, USERS), USERS[0]), file=lines)
        return PathFinder.find_spec(module, STANDARD)


if any(is_hidden(name.split(".")[0]) for folder in USERS for name in os.listdir(folder)):
    sys.meta_path.insert(sys.meta_path.index(PathFinder), Unhiding)  # a file cannot hide what is built in
    exec(*load(copy, path))
