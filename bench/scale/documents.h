// Scale jobs for archives, attributed strings and formatters. Part of scale_bench.m.

@interface Item (Coding) <NSCoding>
@end
@implementation Item (Coding)
- (void)encodeWithCoder:(NSCoder *)coder {
  [coder encodeInteger:self.rank forKey:@"rank"];
  [coder encodeObject:words[self.rank] forKey:@"word"];
}
- (instancetype)initWithCoder:(NSCoder *)coder {
  if ((self = [self init])) self.rank = [coder decodeIntegerForKey:@"rank"];
  CHECK([[coder decodeObjectForKey:@"word"] isEqual:words[self.rank]]);
  return self;
}
@end

static id through_archive(id root) {
  NSData *data = [NSKeyedArchiver archivedDataWithRootObject:root];
  return [NSKeyedUnarchiver unarchiveObjectWithData:data];
}

static void archive_objects(void) {
  NSArray<Item *> *copies = through_archive(items);
  CHECK(copies.count == size && copies.lastObject.rank == items.lastObject.rank);
}

static void archive_dictionary(void) {
  NSDictionary *table = [NSDictionary dictionaryWithObjects:numbers forKeys:words];
  CHECK([through_archive(table) isEqual:table]);
}

static NSAttributedString *styled_word(NSUInteger index) {
  return [[NSAttributedString alloc] initWithString:words[index]
                                         attributes:@{
                                           @"style" : @(index % 3)
                                         }];
}

static NSUInteger count_runs(NSAttributedString *string) {
  NSUInteger count = 0;
  for (NSRange run = {0, 0}; NSMaxRange(run) < string.length; count++) {
    CHECK([string attributesAtIndex:NSMaxRange(run) effectiveRange:&run]);
    CHECK([string.string characterAtIndex:run.location] != 0);
  }
  return count;
}

static void attributed_append(void) {
  NSMutableAttributedString *string = [NSMutableAttributedString new];
  for (NSUInteger i = 0; i < size; i++) [string appendAttributedString:styled_word(i)];
  CHECK(count_runs(string) == size);
}

static void attributed_queue(void) {
  NSMutableAttributedString *string = [NSMutableAttributedString new];
  for (NSUInteger i = 0; i < size; i++) [string insertAttributedString:styled_word(i) atIndex:0];
  for (NSString *word in words.reverseObjectEnumerator)
    [string deleteCharactersInRange:NSMakeRange(0, word.length)];
  CHECK(string.length == 0);
}

static void attributed_highlight(void) {
  NSMutableAttributedString *string = [[NSMutableAttributedString alloc] initWithString:text];
  for (NSNumber *number in numbers) {
    NSRange range = NSMakeRange(4 * number.unsignedIntegerValue, 2);
    [string addAttribute:@"marked" value:@YES range:range];
  }
  CHECK(count_runs([string copy]) == 2 * size);
}

static NSNumberFormatter *decimal_formatter(void) {
  static NSNumberFormatter *formatter;
  if (!formatter) {
    formatter = [NSNumberFormatter new];
    formatter.locale = [NSLocale localeWithLocaleIdentifier:@"en_US"];
    formatter.numberStyle = NSNumberFormatterDecimalStyle;
    formatter.maximumFractionDigits = 3;
  }
  return formatter;
}

static void number_formatter_integers(void) {
  for (NSUInteger i = 0; i < size; i++)
    CHECK([[decimal_formatter() stringFromNumber:@(1000000 + i)] hasPrefix:@"1,"]);
}

static void number_formatter_round_trip(void) {
  for (NSUInteger i = 0; i < size; i++) {
    const double value = (double)(i % 1000) + 0.25;
    NSString *written = [decimal_formatter() stringFromNumber:@(value)];
    CHECK([decimal_formatter() numberFromString:written].doubleValue == value);
  }
}

static void number_formatter_localized(void) {
  for (NSNumber *number in numbers) {
    CHECK([NSNumberFormatter localizedStringFromNumber:number
                                           numberStyle:NSNumberFormatterDecimalStyle]
              .length > 0);
  }
}

static void iso8601_format(void) {
  NSISO8601DateFormatter *formatter = [NSISO8601DateFormatter new];
  formatter.formatOptions = NSISO8601DateFormatWithInternetDateTime;
  for (NSUInteger i = 0; i < size; i++) {
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:3600.0 * (double)i];
    CHECK([[formatter stringFromDate:date] characterAtIndex:10] == 'T');
  }
}

static void iso8601_parse(void) {
  NSISO8601DateFormatter *formatter = [NSISO8601DateFormatter new];
  formatter.formatOptions = NSISO8601DateFormatWithInternetDateTime;
  for (NSUInteger i = 0; i < size; i++) {
    NSString *written = [NSString stringWithFormat:@"1970-01-01T01:00:%02lu+01:00", i % 60];
    CHECK([formatter dateFromString:written].timeIntervalSince1970 == i % 60);
  }
}

static void value_transformer(void) {
  for (NSUInteger i = 0; i < size; i++) {
    NSValueTransformer *negate =
        [NSValueTransformer valueTransformerForName:NSNegateBooleanTransformerName];
    CHECK([[negate transformedValue:@(i % 2)] boolValue] == (i % 2 == 0));
  }
}

static const Job document_jobs[] = {
    {"archive_objects", archive_objects, 100000, YES},
    JOB(archive_dictionary, LARGE),
    TEXT_JOB(attributed_append),
    JOB(attributed_queue, LARGE),
    JOB(attributed_highlight, LARGE),
    JOB(number_formatter_integers, LARGE),
    JOB(number_formatter_round_trip, LARGE),
    JOB(number_formatter_localized, MEDIUM),
    JOB(iso8601_format, 100000),
    JOB(iso8601_parse, 100000),
    JOB(value_transformer, LARGE),
    END_OF_JOBS,
};
