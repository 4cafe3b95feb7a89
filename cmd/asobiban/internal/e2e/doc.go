// Package e2e holds the tests of the program as a whole: in a browser, under
// faults and load, as several instances, and on the databases of older releases.
package e2e
