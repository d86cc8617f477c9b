import pytest
from cpp_builds import copy_of_kitchen


@pytest.fixture(scope="session")
def kitchen(tmp_path_factory):
    return copy_of_kitchen(tmp_path_factory.mktemp("kitchen"))


@pytest.fixture(params=["g++", pytest.param("clang++", marks=pytest.mark.system)])
def compiler(request):
    return request.param
