"""Graft as part of another CMake project, fetched from a git URL."""

import shutil

from support import CHECKOUT, ToolTest


class FetchContentTest(ToolTest):
    def test_fetch_content(self) -> None:
        # A repository of the working tree, so that uncommitted changes are tested too.
        repository = self.folder / "graft.git"
        shutil.copytree(CHECKOUT, repository,
                        ignore=shutil.ignore_patterns(".*", "build", "build-*"))
        git = ["git", "-C", str(repository), "-c", "user.name=Test", "-c", "user.email=test"]
        self.succeed(*git, "init", "--initial-branch=main")
        self.succeed(*git, "add", ".")
        self.succeed(*git, "commit", "--message=Graft")

        self.check_cmake_project(f"""
            include(FetchContent)
            FetchContent_Declare(Graft GIT_REPOSITORY {repository.as_uri()} GIT_TAG main)
            FetchContent_MakeAvailable(Graft)
        """, "-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=", "-DCMAKE_OBJCXX_FLAGS_DEBUG=")
