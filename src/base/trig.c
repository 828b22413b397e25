#include "base/trig.h"

#include "base/maths.h"

static double sine(double degrees)
{
    degrees -= 360.0 * floor_int(degrees / 360 + 0.5);
    if (fabs(degrees) > 90)
        degrees = 180 * sign_of(degrees) - degrees;

    const double x = degrees * RADIANS_PER_DEGREE;
    double series = 1;
    for (int n = 14; n > 0; n -= 2)
        series = 1 - series * x * x / (n * (n + 1));
    return x * series;
}

float trig_sin(float degrees)
{
    return (float)sine(degrees);
}
float trig_cos(float degrees)
{
    return (float)sine(90.0 - degrees);
}

/* For a slope from 0 to 1. */
static double arctangent(double slope)
{
    /* The series is slow near 1, so measure from 45 degrees there. */
    const bool steep = slope > 0.4142;
    const double x = steep ? (slope - 1) / (slope + 1) : slope;
    double series = 0;
    for (int n = 23; n > 0; n -= 2)
        series = 1.0 / n - series * x * x;
    return (steep ? 45 : 0) + x * series / RADIANS_PER_DEGREE;
}

float trig_atan2(float y, float x)
{
    const double across = fabsf(x);
    const double up = fabsf(y);
    if (across == 0 && up == 0)
        return 0;

    double degrees = up <= across ? arctangent(up / across) : 90 - arctangent(across / up);
    if (x < 0)
        degrees = 180 - degrees;
    return (float)(y < 0 ? -degrees : degrees);
}
