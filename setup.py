"""What pyproject.toml cannot say: packages from three folders, and compiling the templates."""

import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

from setuptools import find_packages, setup
from setuptools.command.build_py import build_py


class BuildWithTemplates(build_py):
    def run(self) -> None:
        super().run()
        # A build without isolation may lack Jinja. The first run then compiles the templates.
        if not find_spec("jinja2"):
            return
        sys.path.insert(0, "generator")
        from enumbridge.render.compiled import FOLDER_NAME, compile_all

        if self.editable_mode:
            compile_all(Path("templates").resolve())
        else:
            templates = Path(self.build_lib, "enumbridge", "templates")
            compile_all(templates)
            # A wheel suits every Python, so bytecode is for the installer to make.
            shutil.rmtree(templates / FOLDER_NAME / "__pycache__", ignore_errors=True)


setup(
    packages=[*find_packages("generator"), "enumbridge.schema", "enumbridge.templates"],
    cmdclass={"build_py": BuildWithTemplates},
)
