package main

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

const (
	defaultAddr = "127.0.0.1:8080"
	defaultPort = 8080
	// interfacesFor is how long the list of this computer's addresses is trusted.
	interfacesFor = 3 * time.Second
)

// Windows has its own numbers for these, which Go does not match to the usual ones.
const (
	windowsAccessDenied = syscall.Errno(10013)
	windowsAddressInUse = syscall.Errno(10048)
)

func listen(addr string) (net.Listener, error) {
	host, portText, err := net.SplitHostPort(addr)
	port, portErr := strconv.ParseUint(portText, 10, 16)
	if err != nil || portErr != nil {
		return nil, usagef("--addr (or ASOBIBAN_ADDR) cannot be %q: give %s for this computer alone, or :8080 for the whole network", addr, defaultAddr)
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return nil, describeListenFailure(err, host, int(port))
	}
	return listener, nil
}

func describeListenFailure(err error, host string, port int) error {
	other := "8080"
	if port == defaultPort {
		other = "8081"
	}
	switch {
	case errors.Is(err, syscall.EADDRINUSE), errors.Is(err, windowsAddressInUse):
		return fmt.Errorf("port %d is in use by another program: close that one, or use --addr %s", port, net.JoinHostPort(host, other))
	case errors.Is(err, os.ErrPermission), errors.Is(err, windowsAccessDenied):
		return fmt.Errorf("this user may not open port %d: use --addr %s", port, net.JoinHostPort(host, other))
	}
	return fmt.Errorf("cannot listen on %q (%w): give one of this computer's addresses, or use --addr :%d for all", host, err, port)
}

// addressBook follows a listener, and a laptop that joins a network after the start.
type addressBook struct {
	listener net.Listener

	mu     sync.Mutex
	own    []netip.Addr
	listed time.Time
}

func (b *addressBook) urls() (here string, others []string) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.listed) > interfacesFor {
		b.own, b.listed = ownAddresses(), time.Now()
	}
	return baseURLs(b.listener.Addr().(*net.TCPAddr).AddrPort(), b.own)
}

func (b *addressBook) here() string {
	here, _ := b.urls()
	return here
}

func (b *addressBook) others() []string {
	_, others := b.urls()
	return others
}

// baseURLs gives the address to open on this computer, and those by which
// other devices can reach it.
func baseURLs(bound netip.AddrPort, own []netip.Addr) (here string, others []string) {
	at := func(ip netip.Addr) string { return "http://" + netip.AddrPortFrom(ip.Unmap(), bound.Port()).String() }
	switch ip := bound.Addr().Unmap(); {
	case ip.IsLoopback():
		return at(ip), nil
	case !ip.IsUnspecified():
		return at(ip), []string{at(ip)}
	}
	own = slices.DeleteFunc(slices.Clone(own), func(ip netip.Addr) bool { return !ip.IsGlobalUnicast() })
	short := slices.ContainsFunc(own, netip.Addr.Is4) // No child can type an IPv6 address.
	for _, ip := range own {
		if ip.Is4() == short {
			others = append(others, at(ip))
		}
	}
	return at(netip.AddrFrom4([4]byte{127, 0, 0, 1})), others
}

// ownAddresses lists this computer's addresses, without sending anything.
// Those of containers, virtual machines and tunnels come last.
func ownAddresses() []netip.Addr {
	var physical, virtual []netip.Addr
	interfaces, _ := net.Interfaces() // Without the list, the server still serves.
	for _, face := range interfaces {
		if face.Flags&net.FlagRunning == 0 {
			continue
		}
		list := &physical
		if face.Flags&net.FlagPointToPoint != 0 || isVirtual(face.Name) {
			list = &virtual
		}
		addrs, _ := face.Addrs()
		for _, addr := range addrs {
			if prefix, err := netip.ParsePrefix(addr.String()); err == nil {
				*list = append(*list, prefix.Addr())
			}
		}
	}
	return append(physical, virtual...)
}

func isVirtual(name string) bool {
	prefixes := []string{"docker", "br-", "bridge", "veth", "virbr", "vmnet", "vmware", "vbox", "virtualbox"}
	return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(name), prefix) })
}
