// Expands arbitrary format strings, with made-up arguments of the types they ask for.
#include <objc/graft.h>

#include <cstdlib>

#include "foundation/text/format.h"
#include "foundation/text/utf.h"

// Text buffers take their memory from the runtime, which is not linked.
void *graft_allocate(size_t size) { return malloc(size); }
void graft_free(void *memory) { free(memory); }

namespace {

class StandInSource final : public graft::FormatSource {
 public:
  void read_argument(graft::ArgumentType type, graft::FormatArgument &argument) override {
    int64_t value = next_ = (next_ * 31 + 7) % 201 - 100;
    if (type == graft::ArgumentType::kDouble) {
      argument.real = 1e9 / value;
    } else if (type == graft::ArgumentType::kLongDouble) {
      argument.long_real = 1e9L / value;
    } else {
      argument.word = value;
    }
  }

  void append_referent(graft::TextBuffer &out, char16_t, const void *, size_t limit) override {
    out.append(std::u16string_view(u"référent").substr(0, limit));
  }

 private:
  int64_t next_ = 0;
};

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  std::string_view bytes(reinterpret_cast<const char *>(data), size);
  graft::TextBuilder format;
  if (!graft::decode_utf8(bytes, format)) return 0;
  if (graft::to_utf8(format.text()) != bytes) abort();
  StandInSource source;
  graft::TextBuilder out;
  bool within_limits = graft::append_format(out, format.text(), source);
  if (!bytes.contains('%') && (!within_limits || out.text() != format.text())) abort();
  return 0;
}
