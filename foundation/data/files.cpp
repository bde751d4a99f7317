// Whole files, on POSIX calls.
#include "foundation/data/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include <string>

namespace graft {
namespace {

class OpenFile {
 public:
  OpenFile(const char *path, int flags)
      : descriptor_(TEMP_FAILURE_RETRY(open(path, flags | O_CLOEXEC, 0666))) {}
  OpenFile(const OpenFile &) = delete;
  OpenFile &operator=(const OpenFile &) = delete;
  ~OpenFile() {
    if (descriptor_ >= 0) close(descriptor_);
  }

  explicit operator bool() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }

  bool write_all(std::string_view bytes) const {
    while (!bytes.empty()) {
      ssize_t count = TEMP_FAILURE_RETRY(write(descriptor_, bytes.data(), bytes.size()));
      if (count < 0) return false;
      bytes.remove_prefix(count);
    }
    return true;
  }

  // Some file systems report a failed write only here.
  bool finish() { return close(std::exchange(descriptor_, -1)) == 0; }

 private:
  int descriptor_;
};

int write_in_place(const char *path, std::string_view contents, int flags) {
  OpenFile file(path, O_WRONLY | O_CREAT | flags);
  return file && file.write_all(contents) && file.finish() ? 0 : errno;
}

int write_atomically(const char *path, std::string_view contents) {
  struct stat old;
  bool exists = stat(path, &old) == 0;
  // A device or pipe must not be replaced, and a symbolic link keeps pointing to the file.
  if (exists && !S_ISREG(old.st_mode)) return write_in_place(path, contents, O_TRUNC);
  char resolved[PATH_MAX];
  std::string target = exists && realpath(path, resolved) ? resolved : path;

  std::string temporary = target.substr(0, target.rfind('/') + 1) + ".dat.nosync" +
                          std::to_string(arc4random()) + '.' + std::to_string(arc4random());
  OpenFile file(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL);
  if (!file) return errno;
  // A file system without permissions refuses this, and the contents still matter.
  if (exists) (void)fchmod(file.descriptor(), old.st_mode & 0777);
  if (file.write_all(contents) && fsync(file.descriptor()) == 0 && file.finish() &&
      rename(temporary.c_str(), target.c_str()) == 0) {
    return 0;
  }
  int error = errno;
  unlink(temporary.c_str());
  return error;
}

}  // namespace

int read_file(const char *path, ByteBuffer &contents) {
  OpenFile file(path, O_RDONLY);
  struct stat status;
  if (!file || fstat(file.descriptor(), &status) != 0) return errno;
  if (static_cast<size_t>(status.st_size) >= ByteBuffer::kMaxSize) return EFBIG;
  // Pipes and the files of /proc give no size, so only a read of nothing means the end.
  contents.reserve(status.st_size ? status.st_size + 1 : 4096);
  for (;;) {
    contents.make_room(1);
    ssize_t count = TEMP_FAILURE_RETRY(read(file.descriptor(), contents.data() + contents.size(),
                                            contents.capacity() - contents.size()));
    if (count <= 0) return count < 0 ? errno : 0;
    contents.commit(count);
  }
}

int write_file(const char *path, std::string_view contents, WriteMode mode) {
  if (mode == WriteMode::kAtomic) return write_atomically(path, contents);
  return write_in_place(path, contents, mode == WriteMode::kCreateOnly ? O_EXCL : O_TRUNC);
}

}  // namespace graft
