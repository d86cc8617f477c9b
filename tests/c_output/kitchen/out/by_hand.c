#include "up.h"

char up_message[80];

// enumbridge: begin own
// enumbridge: end own
