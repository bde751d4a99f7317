// Scale jobs for data, numbers and dates. Part of scale_bench.m.

static void data_append_base64(void) {
  NSMutableData *data = [NSMutableData data];
  for (NSUInteger i = 0; i < size; i++) [data appendBytes:&i length:sizeof i];
  NSString *encoded = [data base64EncodedStringWithOptions:0];
  CHECK([[[NSData alloc] initWithBase64EncodedString:encoded options:0] isEqualToData:data]);
}

static void data_queue(void) {
  NSMutableData *data = [NSMutableData dataWithLength:size * sizeof size];
  while (data.length > 0)
    [data replaceBytesInRange:NSMakeRange(0, sizeof size) withBytes:NULL length:0];
}

static void number_text(void) {
  for (NSNumber *number in numbers) CHECK(number.stringValue.integerValue == number.integerValue);
}

static void value_boxing(void) {
  for (NSUInteger i = 0; i < size; i++) {
    CHECK([NSValue valueWithRange:NSMakeRange(i, 1)].rangeValue.location == i);
  }
}

static void date_arithmetic(void) {
  NSDate *date = [NSDate dateWithTimeIntervalSince1970:0];
  for (NSUInteger i = 0; i < size; i++) date = [date dateByAddingTimeInterval:60];
  CHECK(date.timeIntervalSince1970 == 60.0 * (double)size);
}

static void decimal_sum(void) {
  NSDecimalNumber *cent = [NSDecimalNumber decimalNumberWithString:@"0.01"];
  NSDecimalNumber *sum = [NSDecimalNumber zero];
  for (NSUInteger i = 0; i < size; i++) sum = [sum decimalNumberByAdding:cent];
  CHECK(fabs(sum.doubleValue * 100 - (double)size) < 0.5);
}

static void date_formatter(void) {
  static NSDateFormatter *formatter;
  if (!formatter) {
    formatter = [NSDateFormatter new];
    formatter.dateFormat = @"yyyy-MM-dd HH:mm";
  }
  for (NSUInteger i = 0; i < size; i++) {
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:3600.0 * (double)i];
    CHECK([formatter stringFromDate:date].length == 16);
  }
}

static void calendar_components(void) {
  NSCalendar *calendar = [NSCalendar currentCalendar];
  for (NSUInteger i = 0; i < size; i++) {
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:3600.0 * (double)i];
    CHECK([calendar components:NSCalendarUnitYear | NSCalendarUnitDay fromDate:date].year >= 1969);
  }
}

static const Job value_jobs[] = {
    JOB(data_append_base64, LARGE), JOB(data_queue, MEDIUM),         JOB(number_text, LARGE),
    JOB(value_boxing, LARGE),       JOB(date_arithmetic, LARGE),     JOB(decimal_sum, LARGE),
    JOB(date_formatter, LARGE),     JOB(calendar_components, LARGE), END_OF_JOBS,
};
