// The geometry that Foundation shares with CoreGraphics. There is no drawing.
#pragma once

#include <CoreGraphics/CGGeometry.h>
