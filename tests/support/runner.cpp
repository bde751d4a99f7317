// Runs the tests that test.h registers.
#include <gmock/gmock.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <filesystem>

#include "tests/support/test.h"

namespace {

constexpr unsigned kTimeoutSeconds = 120;

class IsolatedTest : public testing::Test {
 public:
  explicit IsolatedTest(void (*body)()) : body_(body) {}

  void TestBody() override {
    std::fflush(nullptr);
    const pid_t child = fork();
    ASSERT_GE(child, 0);
    if (child == 0) {
      alarm(kTimeoutSeconds);
      body_();
      std::exit(HasFailure() ? EXIT_FAILURE : EXIT_SUCCESS);
    }
    int status = 0;
    ASSERT_EQ(waitpid(child, &status, 0), child);
    ASSERT_FALSE(WIFSIGNALED(status)) << strsignal(WTERMSIG(status));
    ASSERT_EQ(WEXITSTATUS(status), 0);
  }

 private:
  void (*body_)();
};

}  // namespace

void test_register(const char *file, int line, const char *name, void (*body)()) {
  const std::string suite = std::filesystem::path(file).stem();
  testing::RegisterTest(suite.c_str(), name, nullptr, nullptr, file, line,
                        [body]() -> testing::Test * { return new IsolatedTest(body); });
}

void test_fail(const char *file, int line, const char *message) {
  ADD_FAILURE_AT(file, line) << message;
}

void test_check_equal(const char *file, int line, const char *text, intmax_t actual,
                      intmax_t expected) {
  if (actual == expected) return;
  ADD_FAILURE_AT(file, line) << text << " is " << actual << ", not " << expected;
}

void test_check_text(const char *file, int line, const char *text, const char *actual,
                     const char *expected) {
  const testing::ScopedTrace trace(file, line, text);
  EXPECT_STREQ(actual, expected);
}

void test_check_child(const char *file, int line, bool aborts, const char *pattern,
                      __attribute__((noescape)) void (^body)()) {
  const testing::ScopedTrace trace(file, line, pattern);
  if (aborts) {
    EXPECT_EXIT(body(), testing::KilledBySignal(SIGABRT), pattern);
  } else {
    EXPECT_EXIT((body(), _exit(testing::Test::HasFailure())), testing::ExitedWithCode(0), pattern);
  }
}

int main(int argc, char **argv) {
  // Property tests are the same on every run, unless the caller asks for another seed.
  setenv("RC_PARAMS", "seed=1", 0);
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
