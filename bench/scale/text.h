// Scale jobs for strings and what reads them. Part of scale_bench.m.

static void string_split_join(void) {
  NSArray *parts = [text componentsSeparatedByString:@" "];
  CHECK([[parts componentsJoinedByString:@" "] isEqualToString:text]);
}

static void string_append_format(void) {
  NSMutableString *built = [NSMutableString string];
  for (NSString *word in words) [built appendFormat:@"%@ ", word];
  CHECK(built.length == text.length + 1);
}

static void string_search_replace(void) {
  CHECK([text rangeOfString:@"absent" options:NSCaseInsensitiveSearch].location == NSNotFound);
  CHECK([text stringByReplacingOccurrencesOfString:@" " withString:@", "].length ==
        text.length + size - 1);
}

static void string_change_case(void) { CHECK(text.uppercaseString.lowercaseString.length > 0); }

static void string_characters(void) {
  NSCharacterSet *spaces = [NSCharacterSet whitespaceCharacterSet];
  NSUInteger found = 0;
  for (NSUInteger i = 0; i < text.length; i++) {
    found += [spaces characterIsMember:[text characterAtIndex:i]];
  }
  CHECK(found == size - 1);
}

static void string_utf8(void) {
  NSData *data = [text dataUsingEncoding:NSUTF8StringEncoding];
  CHECK([[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding].length == text.length);
}

static void string_queue(void) {
  NSMutableString *queue = [NSMutableString string];
  for (NSString *word in words) [queue insertString:word atIndex:0];
  for (NSString *word in words.reverseObjectEnumerator) {
    CHECK([queue hasPrefix:word]);
    [queue deleteCharactersInRange:NSMakeRange(0, word.length)];
  }
}

static void string_edit_middle(void) {
  NSMutableString *edited = [text mutableCopy];
  NSUInteger index = 0;
  for (NSString *word in words) {
    [edited insertString:@"*" atIndex:index];
    index += word.length + 2;
  }
  CHECK(edited.length == text.length + size);
}

static void string_find_each(void) {
  NSUInteger index = 0;
  for (NSString *word in words) {
    const NSRange found = [text rangeOfString:word
                                      options:0
                                        range:NSMakeRange(index, text.length - index)];
    CHECK([[text substringWithRange:found] isEqualToString:word]);
    index = NSMaxRange(found);
  }
}

static void string_composed_characters(void) {
  NSUInteger found = 0;
  for (NSUInteger i = 0; i < text.length; found++)
    i = NSMaxRange([text rangeOfComposedCharacterSequenceAtIndex:i]);
  CHECK(found == text.length);
}

static void string_paths(void) {
  for (NSString *word in words) {
    NSString *path = [@"/usr/share" stringByAppendingPathComponent:word];
    CHECK([path.lastPathComponent isEqualToString:word]);
  }
}

static void regular_expression_each(void) {
  NSUInteger index = 0;
  for (NSUInteger i = 0; i < size; i++) {
    index = NSMaxRange([text rangeOfString:@"[0-9]+"
                                   options:NSRegularExpressionSearch
                                     range:NSMakeRange(index, text.length - index)]);
  }
  CHECK(index == text.length);
}

static void string_lines(void) {
  NSString *lines = [words componentsJoinedByString:@"\n"];
  NSUInteger found = 0;
  for (NSUInteger i = 0; i < lines.length; found++)
    i = NSMaxRange([lines lineRangeForRange:NSMakeRange(i, 0)]);
  CHECK(found == size);
}

// Unicode has room for only half a million separate ranges.
static void character_set_edits(void) {
  NSMutableCharacterSet *set = [NSMutableCharacterSet new];
  for (NSNumber *number in numbers)
    [set addCharactersInRange:NSMakeRange(2 * number.unsignedIntegerValue, 1)];
  for (uint32_t i = 0; i < size; i++) CHECK([set longCharacterIsMember:2 * i]);
}

static void url_query_items(void) {
  NSMutableArray *query = [NSMutableArray array];
  for (NSString *word in words)
    [query addObject:[NSURLQueryItem queryItemWithName:@"q" value:word]];
  NSURLComponents *components = [NSURLComponents new];
  components.queryItems = query;
  CHECK([NSURLComponents componentsWithString:components.string].queryItems.count == size);
}

static void scanner(void) {
  NSScanner *scanner = [NSScanner scannerWithString:text];
  NSCharacterSet *digits = [NSCharacterSet decimalDigitCharacterSet];
  NSUInteger found = 0;
  while ([scanner scanUpToCharactersFromSet:digits intoString:NULL])
    found += [scanner scanInt:NULL];
  CHECK(found == size);
}

static void regular_expression(void) {
  NSRegularExpression *digits = [NSRegularExpression regularExpressionWithPattern:@"[0-9]+"
                                                                          options:0
                                                                            error:NULL];
  CHECK([digits matchesInString:text options:0 range:NSMakeRange(0, text.length)].count == size);
}

static void json_round_trip(void) {
  NSData *data = [NSJSONSerialization dataWithJSONObject:words options:0 error:NULL];
  CHECK([[NSJSONSerialization JSONObjectWithData:data options:0 error:NULL] count] == size);
}

static void url_parse(void) {
  for (NSString *word in words) {
    NSURL *url = [NSURL URLWithString:[@"https://example.com/a/" stringByAppendingString:word]];
    CHECK(url.path.length == word.length + 3);
  }
}

static const Job text_jobs[] = {
    TEXT_JOB(string_split_join),     TEXT_JOB(string_append_format),
    TEXT_JOB(string_search_replace), TEXT_JOB(string_change_case),
    TEXT_JOB(string_characters),     TEXT_JOB(string_utf8),
    TEXT_JOB(string_queue),          JOB(string_edit_middle, MEDIUM),
    TEXT_JOB(string_find_each),      TEXT_JOB(string_composed_characters),
    TEXT_JOB(string_paths),          TEXT_JOB(regular_expression_each),
    TEXT_JOB(string_lines),          JOB(character_set_edits, 500000),
    TEXT_JOB(url_query_items),       TEXT_JOB(scanner),
    TEXT_JOB(regular_expression),    TEXT_JOB(json_round_trip),
    JOB(url_parse, LARGE),           END_OF_JOBS,
};
