// Presents Text to ICU without copying it. ICU's native indexes are then the text's own.
#pragma once

#include "foundation/text/text.h"
#include "foundation/unicode/icu.h"

#include <unicode/utext.h>

namespace graft {

class IcuText {
 public:
  explicit IcuText(Text text) {
    UErrorCode status = U_ZERO_ERROR;
    if (text.is_wide()) {
      ICU(utext_openUChars)(&text_, text.wide().data(), icu_length(text.size()), &status);
    } else {
      ICU(utext_openUTF8)(&text_, text.narrow().data(), icu_length(text.size()), &status);
    }
    check_icu_status(status);
  }
  IcuText(const IcuText &) = delete;
  IcuText &operator=(const IcuText &) = delete;
  ~IcuText() { ICU(utext_close)(&text_); }

  UText *get() { return &text_; }

 private:
  UText text_ = UTEXT_INITIALIZER;
};

}  // namespace graft
