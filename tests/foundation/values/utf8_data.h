// Data written as text.
#pragma once

#import <Foundation/Foundation.h>

static inline NSData *utf8_data(const char *text) {
  return [NSData dataWithBytes:text length:strlen(text)];
}
