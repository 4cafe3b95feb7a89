package main

import (
	"net"
	"net/netip"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"
)

func TestOtherDevicesGetOnlyAddressesThatTheyCanUse(t *testing.T) {
	const usual = "127.0.0.1 ::1 fe80::1 169.254.3.4 192.168.1.5 2001:db8::5 10.0.0.2"
	for _, c := range []struct{ bound, own, here, others string }{
		{"127.0.0.1:8080", usual, "http://127.0.0.1:8080", ""},
		{"[::1]:80", usual, "http://[::1]:80", ""},
		{"[::]:8080", usual, "http://127.0.0.1:8080", "http://192.168.1.5:8080 http://10.0.0.2:8080"},
		{"[::ffff:10.0.0.2]:81", usual, "http://10.0.0.2:81", "http://10.0.0.2:81"},
		{"[::]:8080", "127.0.0.1 2001:db8::5", "http://127.0.0.1:8080", "http://[2001:db8::5]:8080"},
		{"0.0.0.0:8080", "127.0.0.1", "http://127.0.0.1:8080", ""},
	} {
		var own []netip.Addr
		for ip := range strings.FieldsSeq(c.own) {
			own = append(own, netip.MustParseAddr(ip))
		}
		if here, others := baseURLs(netip.MustParseAddrPort(c.bound), own); here != c.here || !slices.Equal(others, strings.Fields(c.others)) {
			t.Errorf("%+v: got %s and %q", c, here, others)
		}
	}
}

func TestListenFailuresAreRecognisedOnWindowsToo(t *testing.T) {
	for cause, want := range map[syscall.Errno]string{
		syscall.EADDRINUSE: "port 8080 is in use", 10048: "use --addr :8081",
		syscall.EACCES: "may not open port 8080", 10013: "may not open port 8080",
		syscall.EADDRNOTAVAIL: "one of this computer's addresses",
	} {
		err := describeListenFailure(&net.OpError{Op: "listen", Err: os.NewSyscallError("bind", cause)}, "", 8080)
		if !strings.Contains(err.Error(), want) {
			t.Errorf("error %d: got %q, want %q", cause, err, want)
		}
	}
}
