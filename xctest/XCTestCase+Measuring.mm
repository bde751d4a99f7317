// Timing a block.
#include <array>
#include <cmath>
#include <numeric>

#include "xctest/internal.h"

using namespace graft::xctest;

XCTPerformanceMetric const XCTPerformanceMetric_WallClockTime =
    @"com.apple.XCTPerformanceMetric_WallClockTime";

namespace {

using Timings = std::array<double, 10>;

void print_timings(NSString *test_name, const Timings &timings) {
  const double average = std::accumulate(timings.begin(), timings.end(), 0.0) / timings.size();
  double squares = 0;
  NSMutableArray<NSString *> *values = [NSMutableArray new];
  for (const double seconds : timings) {
    squares += (seconds - average) * (seconds - average);
    [values addObject:[NSString stringWithFormat:@"%f", seconds]];
  }
  const double deviation = average > 0 ? std::sqrt(squares / timings.size()) / average : 0;
  print_line(@"Test Case '%@' measured [Time, seconds] average: %.3f, relative standard deviation: "
             @"%.3f%%, values: [%@]",
             test_name, average, deviation * 100, [values componentsJoinedByString:@", "]);
}

void require_of_measuring(bool condition, const char *rule) {
  if (!condition)
    [NSException raise:NSInternalInconsistencyException format:@"API violation - %s.", rule];
}

}  // namespace

@implementation XCTestCase (Measuring)

+ (NSArray<XCTPerformanceMetric> *)defaultPerformanceMetrics {
  return @[ XCTPerformanceMetric_WallClockTime ];
}

- (void)measureBlock:(void(NS_NOESCAPE ^)(void))block {
  [self measureMetrics:[[self class] defaultPerformanceMetrics]
      automaticallyStartMeasuring:YES
                         forBlock:block];
}

- (void)measureMetrics:(NSArray<XCTPerformanceMetric> *)metrics
    automaticallyStartMeasuring:(BOOL)automatically
                       forBlock:(void(NS_NOESCAPE ^)(void))block {
  require_of_measuring([metrics isEqual:XCTestCase.defaultPerformanceMetrics],
                       "the only metric is XCTPerformanceMetric_WallClockTime");
  Timings timings{};
  for (double &seconds : timings) {
    @autoreleasepool {
      _graftMeasuringStart = _graftMeasuringStop = 0;
      if (automatically) [self startMeasuring];
      block();
      if (_graftMeasuringStop == 0) [self stopMeasuring];
      seconds = _graftMeasuringStop - _graftMeasuringStart;
    }
  }
  print_timings(self.name, timings);
}

- (void)startMeasuring {
  require_of_measuring(_graftMeasuringStart == 0, "measuring can start only once in the block");
  _graftMeasuringStart = seconds_of_uptime();
}

- (void)stopMeasuring {
  require_of_measuring(_graftMeasuringStart != 0, "the block must call -startMeasuring");
  require_of_measuring(_graftMeasuringStop == 0, "measuring can stop only once in the block");
  _graftMeasuringStop = seconds_of_uptime();
}

@end
