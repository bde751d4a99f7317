// Reading any kind of string, and refusing bad arguments in macOS's words.
#import "foundation/strings/string_support.h"

#include "foundation/support/byte_holder.h"
#include "foundation/text/utf.h"
#include "foundation/unicode/encoding.h"

namespace graft {
namespace {

std::string name_of_message(Message message) {
  Class cls = object_getClass(message.receiver);
  return std::string(class_isMetaClass(cls) ? "+[" : "-[") + class_getName(cls) + " " +
         sel_getName(message.selector) + "]";
}

}  // namespace

void BorrowedText::borrow_other(id string) {
  if (string == nil) return;
  if (object_getClass(string) == [__NSCFMutableString class]) {
    Text::operator=(static_cast<__NSCFMutableString *>(string)->buffer_.text());
    return;
  }
  NSUInteger length = [static_cast<NSString *>(string) length];
  if (length == 0) return;
  if (length > NSIntegerMax / sizeof(unichar))
    raise_range("String length %lu is too large", length);
  copy_.units = graft_allocate(length * sizeof(unichar));
  [string getCharacters:static_cast<unichar *>(copy_.units) range:NSMakeRange(0, length)];
  Text::operator=({copy_.units, length, true});
}

std::string utf8_of(id string) { return to_utf8(BorrowedText(string)); }

NSString *make_utf8_string(std::string_view bytes) {
  if (is_ascii(bytes)) return make_string(bytes);
  TextBuilder text;
  return decode_utf8(bytes, text) ? make_string(text.text()) : nil;
}

void append_system_text(TextBuffer &out, std::string_view bytes) {
  size_t start = out.size();
  if (decode_utf8(bytes, out)) return;
  out.replace({start, out.size()}, {});
  Encoding::find(NSISOLatin1StringEncoding)->decode(bytes, out);
}

NSString *autoreleased_system_string(std::string_view bytes) {
  TextBuilder text;
  append_system_text(text, bytes);
  return autoreleased_string(text.text());
}

const char *autoreleased_c_string(std::string_view bytes) {
  return static_cast<char *>(
      object_getIndexedIvars(objc_autorelease(hold_copy_of(bytes).detach())));
}

void Message::refuse(const char *reason) const {
  raise_invalid_argument("*** %s: %s", name_of_message(*this).c_str(), reason);
}

void Message::refuse_index(NSUInteger index, size_t length) const {
  raise_range("*** %s: Index %lu out of bounds; string length %zu", name_of_message(*this).c_str(),
              index, length);
}

void Message::refuse_range(NSRange range, size_t length) const {
  raise_range("*** %s: Range {%lu, %lu} out of bounds; string length %zu",
              name_of_message(*this).c_str(), range.location, range.length, length);
}

}  // namespace graft
