import pytest
from python_packages import features_data, generate_data, with_vendor


@pytest.fixture(scope="session")
def feature_folders(tmp_path_factory):
    return {
        layout: generate_data(features_data(layout=layout), tmp_path_factory.mktemp(layout))
        for layout in ("package", "module")
    }


@pytest.fixture(scope="module", params=["package", "module"])
def lib(request, feature_folders):
    with with_vendor(feature_folders[request.param]) as library:
        yield library
