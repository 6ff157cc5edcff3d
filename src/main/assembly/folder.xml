<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>folder</id>
  <formats><format>dir</format></formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <componentDescriptors><componentDescriptor>contents.xml</componentDescriptor></componentDescriptors>
</assembly>
