// Makes each mistake that an OBJC_DEBUG_ switch controls. It defines no class or category, while
// the library that it links does, so it also checks that such a program links.
#include <objc/objc-sync.h>
#include <stdio.h>

#include "tests/runtime/support/support.h"

int main(void) {
  open_plugin("duplicate_hidden");

  id object = [Host new];
  objc_sync_exit(object);

  id variable = nil;
  objc_storeWeak(&variable, object);
  variable = [Host class];
  [object release];

  fputs("survived\n", stderr);
}
