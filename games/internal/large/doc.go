// Package large allocates tables of several megabytes in huge pages where it can.
// Touching them a small page at a time costs more than filling them.
package large
