"""What pyproject.toml cannot say: packages that are found in one folder and named in two others."""

from setuptools import find_packages, setup

setup(packages=[*find_packages("generator"), "enumbridge.schema", "enumbridge.templates"])
