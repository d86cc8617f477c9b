from tempfile import TemporaryDirectory

import enumbridge
from setuptools import setup
from setuptools.command.build_py import build_py


class BuildWithEnums(build_py):
    def run(self) -> None:
        super().run()
        package = "npu_sdk" if self.editable_mode else f"{self.build_lib}/npu_sdk"
        with TemporaryDirectory() as out:
            enumbridge.generate("../enumbridge.yaml", only="python", out=out)
            self.copy_file(f"{out}/python/npu_enums.py", package)


setup(cmdclass={"build_py": BuildWithEnums})
