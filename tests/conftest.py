import os
import sysconfig

import pytest
from harness import ROOT
from hypothesis import HealthCheck, settings

# Tools installed beside this interpreter (cmake, ninja, black) come first.
os.environ["PATH"] = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
# `.ci/run` installs TypeScript here. Debian's is too old.
os.environ["PATH"] = str(ROOT / "build/tools/node_modules/.bin") + os.pathsep + os.environ["PATH"]
# pip provides Ninja; Make may be missing.
os.environ.setdefault("CMAKE_GENERATOR", "Ninja")
# Crates that several tests depend on are built once.
os.environ.setdefault("CARGO_TARGET_DIR", str(ROOT / "target"))
# No test debugs or rebuilds a crate, and both cost time in every build.
os.environ.setdefault("CARGO_PROFILE_DEV_DEBUG", "false")
os.environ.setdefault("CARGO_INCREMENTAL", "0")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.filter_too_much],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def plain_pytest_for_generated_tests():
    """They need none of our plug-ins, which take longer to import than those tests take to run."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
