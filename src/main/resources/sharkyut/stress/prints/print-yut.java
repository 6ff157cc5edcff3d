// Java
System.err.println(java.util.Arrays.toString(chosen) + " " + total);
