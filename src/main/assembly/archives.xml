<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archives</id>
  <formats><format>tar.gz</format><format>zip</format></formats>
  <componentDescriptors><componentDescriptor>contents.xml</componentDescriptor></componentDescriptors>
</assembly>
